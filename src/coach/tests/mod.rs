mod evidence;
mod names;
mod opinion;
mod plain;
mod reviews;
mod truth;
