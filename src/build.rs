//! Embeds each language's catalogue, and turns the English one into the types `Message` and
//! `Sentence`, so that a missing message or argument does not compile.

use std::{
    collections::BTreeSet,
    env,
    error::Error,
    fmt::Write,
    fs, io,
    path::{Path, PathBuf},
};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use heck::{ToSnakeCase, ToUpperCamelCase};

const LOCALES: &str = "templates/locales";

fn main() -> Result<(), Box<dyn Error>> {
    for folder in ["static", LOCALES] {
        println!("cargo:rerun-if-changed={folder}");
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let english = Path::new(LOCALES).join("en");
    write_message_types(&catalogue(&english)?, &out)?;

    let others = entries(LOCALES.as_ref())?.into_iter().filter(|it| it.is_dir() && *it != english);
    let mut languages = Vec::new();
    for folder in [english.clone()].into_iter().chain(others) {
        let tag = folder.strip_prefix(LOCALES)?;
        languages.push(format!("Language::new({tag:?}, {:?})", catalogue(&folder)?));
    }
    let (count, list) = (languages.len(), languages.join(","));
    let code = format!("static LANGUAGES: [Language; {count}] = [{list}];");
    Ok(fs::write(out.join("languages.rs"), code)?)
}

fn entries(folder: &Path) -> io::Result<BTreeSet<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| entry.map(|it| it.path())).collect()
}

/// One language's files, checked and joined.
fn catalogue(folder: &Path) -> Result<String, Box<dyn Error>> {
    let mut catalogue = String::new();
    for file in entries(folder)? {
        if file.extension().is_some_and(|extension| extension == "ftl") {
            let text = fs::read_to_string(&file)?;
            if let Err((_, errors)) = fluent_syntax::parser::parse(text.as_str()) {
                let line = text[..errors[0].pos.start].lines().count();
                return Err(format!("{}, line {line}: {}", file.display(), errors[0]).into());
            }
            writeln!(catalogue, "{text}")?;
        }
    }
    Ok(catalogue)
}

fn add_variables<'a>(pattern: &Pattern<&'a str>, names: &mut BTreeSet<&'a str>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            names.insert(id.name);
        }
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| add_variables(&variant.value, names));
        }
    }
}

/// Each message becomes a variant, with a field for each variable. `$square` has the type
/// `variables::Square`, and so on. The coach's reasons go in `Sentence`, which the coach can use
/// without depending on `web`, and the rest in `Message`.
fn write_message_types(catalogue: &str, out: &Path) -> Result<(), Box<dyn Error>> {
    let resource = fluent_syntax::parser::parse(catalogue).map_err(|it| it.1[0].to_string())?;
    let [mut variants, mut sentences, mut arms, mut index] = [(); 4].map(|()| String::new());
    let messages = resource.body.iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message),
        _ => None,
    });
    for message in messages {
        let id = message.id.name;
        let mut names = BTreeSet::new();
        add_variables(message.value.as_ref().ok_or(format!("{id} has no text"))?, &mut names);
        let is_reason = id.starts_with("reason-");
        let has_field = |name: &&&str| !is_reason || !["square", "mover", "other"].contains(name);
        let each = |write: &dyn Fn(&str, String) -> String| {
            let names = names.iter().filter(has_field);
            names.map(|name| write(name, name.to_snake_case())).collect::<String>()
        };
        let braced = |list: String| if list.is_empty() { list } else { format!("{{ {list} }}") };
        let fields =
            each(&|name, field| format!("{field}: variables::{},", name.to_upper_camel_case()));
        let bindings = each(&|_, field| format!("{field},"));
        let arguments = each(&|name, field| format!("({name:?}, {field}),"));
        let (fields, bindings) = (braced(fields), braced(bindings));
        let variant = id.trim_start_matches("reason-").to_upper_camel_case();
        if is_reason {
            writeln!(sentences, "{variant} {fields},")?;
            let pattern = format!("Self::Reason(Sentence::{variant} {bindings}, subject)");
            writeln!(arms, "{pattern} => subject.with(&[{arguments}], |all| with({id:?}, all)),")?;
        } else {
            writeln!(variants, "{variant} {fields},")?;
            writeln!(arms, "Self::{variant} {bindings} => with({id:?}, &[{arguments}]),")?;
        }
        writeln!(index, "({id:?}, &{:?}),", Vec::from_iter(&names))?;
    }
    let sentence = format!("#[derive(Clone, Debug)] pub enum Sentence {{ {sentences} }}");
    fs::write(out.join("sentence.rs"), sentence)?;
    let message = format!(
        "#[derive(Clone, Debug)]
        #[allow(dead_code, reason = \"some are found by name, and a test lists any unused one\")]
        pub enum Message {{ Named(Named), Reason(Sentence, Subject), {variants} }}

        impl Message {{
            /// Calls `with` on the message's id and variables.
            pub(super) fn parts<R>(&self, with: impl FnOnce(&str, &Variables) -> R) -> R {{
                match self {{ Self::Named(named) => named.parts(with), {arms} }}
            }}

            /// Every message's id, and the names of its variables.
            pub const INDEX: &[(&str, &[&str])] = &[{index}];
        }}"
    );
    Ok(fs::write(out.join("message.rs"), message)?)
}
