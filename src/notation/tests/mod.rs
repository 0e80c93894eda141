mod formats;
mod reference;
mod refusals;
mod slips;
mod spellings;
mod support;
mod writing;
