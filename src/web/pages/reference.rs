//! The OpenAPI document as a page for people.

use std::sync::Arc;

use askama::Template;
use axum::{Extension, extract::State, http::HeaderMap};
use serde_json::Value;

use super::{error::Answer, parts::Frame, request::LanguageChoice, routes};
use crate::web::{
    app::App,
    words::{Link, Message, Text, filters},
};

#[derive(Template)]
#[template(path = "reference.html")]
struct Reference<'a> {
    frame: &'a Frame,
    address: String,
    operations: Vec<Operation<'a>>,
    shapes: Vec<Shape<'a>>,
}

struct Operation<'a> {
    order: u64,
    method: String,
    path: &'a str,
    summary: &'a str,
    description: &'a str,
    needs_token: bool,
    parameters: Vec<Field<'a>>,
    body: Option<&'a str>,
    example: Option<String>,
    status: u32,
    answer: Option<&'a str>,
}

impl Operation<'_> {
    /// A shell command. One that creates something keeps it in a variable, for those that follow.
    fn command(&self, address: &str) -> String {
        // Which puzzle comes next is not known here, so its id and a move are read from the answer.
        let from_puzzle = |filter| format!("$(echo \"$PUZZLE\" | jq -rc '{filter}')");
        let (id, body) = if self.body == Some("PuzzleMove") {
            let any_move = from_puzzle("{move: .position.legal_moves[0]}");
            (from_puzzle(".id"), Some(format!("\"{any_move}\"")))
        } else {
            ("$ID".to_owned(), self.example.as_ref().map(|body| format!("'{body}'")))
        };
        let mut url = format!("{address}{}", self.path.replace("{id}", &id));
        if let Some(needed) = self.parameters.iter().find(|it| it.required) {
            url = format!("\"{url}?{}=Example\"", needed.name);
        }
        let mut command = format!("curl -sS {url}");
        if !matches!(self.method.as_str(), "GET" | "POST") {
            command += &format!(" -X {}", self.method);
        }
        if self.needs_token {
            command += " -H \"Authorization: Bearer $TOKEN\"";
        }
        command.extend(body.map(|body| format!(" -d {body}")));
        match (self.status, self.answer) {
            (201, Some("Token")) => format!("TOKEN=$({command} | jq -r .token)"),
            (201, _) => format!("ID=$({command} | jq -r .id)"),
            (_, Some("Puzzle")) => format!("PUZZLE=$({command})"),
            _ => command,
        }
    }

    /// What it needs, takes and gives.
    fn terms(&self) -> Vec<Message> {
        let (number, shape) =
            (self.status.into(), |name| (Link(format!("#{name}")), Text::of(name)));
        let takes = self.body.map(shape).map(|(link, text)| Message::ApiTakes { link, text });
        let answers = match self.answer.map(shape) {
            Some((link, text)) => Message::ApiAnswers { number, link, text },
            None if self.status == 204 => Message::ApiAnswersNothing { number },
            None => Message::ApiAnswersText { number },
        };
        self.needs_token
            .then_some(Message::ApiNeedsToken)
            .into_iter()
            .chain(takes)
            .chain([answers])
            .collect()
    }
}

struct Shape<'a> {
    name: &'a str,
    description: &'a str,
    values: Vec<&'a str>,
    fields: Vec<Field<'a>>,
}

struct Field<'a> {
    name: &'a str,
    /// A JSON type, or the name of a shape.
    kind: &'a str,
    is_list: bool,
    required: bool,
    description: &'a str,
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn members(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

fn shape_name(schema: &Value) -> Option<&str> {
    schema["$ref"].as_str()?.rsplit('/').next()
}

fn field<'a>(name: &'a str, outer: &'a Value, required: bool) -> Field<'a> {
    // A nullable shape is written as a choice between null and the shape.
    let schema = items(&outer["oneOf"]).find(|it| it["type"] != "null").unwrap_or(outer);
    let is_list = schema["type"] == "array";
    let element = if is_list { &schema["items"] } else { schema };
    let kind = shape_name(element)
        .or(element["type"].as_str())
        .unwrap_or_else(|| text(&element["type"][0]));
    let description = outer["description"].as_str().unwrap_or_else(|| text(&schema["description"]));
    Field { name, kind, is_list, required, description }
}

fn shape<'a>((name, schema): (&'a String, &'a Value)) -> Shape<'a> {
    let fields = items(&schema["allOf"]).chain([schema]).flat_map(|part| {
        let is_required = |name: &String| items(&part["required"]).any(|it| it == name);
        members(&part["properties"])
            .map(move |(name, schema)| field(name, schema, is_required(name)))
    });
    let values = items(&schema["enum"]).map(text).collect();
    Shape { name, description: text(&schema["description"]), values, fields: fields.collect() }
}

fn operation<'a>(path: &'a str, method: &str, spec: &'a Value, schemas: &Value) -> Operation<'a> {
    let content = &spec["requestBody"]["content"];
    let body = shape_name(&content["application/json"]["schema"]);
    let example = body.map(|name| schemas[name]["examples"][0].to_string());
    let success = members(&spec["responses"]).find(|(status, _)| status.starts_with('2'));
    let parameter = |it: &'a Value| Field {
        description: text(&it["description"]),
        ..field(text(&it["name"]), &it["schema"], it["required"] == true)
    };
    Operation {
        order: spec["x-order"].as_u64().unwrap_or_default(),
        method: method.to_uppercase(),
        path,
        summary: text(&spec["summary"]),
        description: text(&spec["description"]),
        needs_token: spec["security"].is_array(),
        parameters: items(&spec["parameters"])
            .filter(|it| it["in"] == "query")
            .map(parameter)
            .collect(),
        body,
        example: example.or_else(|| content["text/plain"]["example"].as_str().map(str::to_owned)),
        status: success.and_then(|(status, _)| status.parse().ok()).unwrap_or_default(),
        answer: success
            .and_then(|(_, it)| shape_name(&it["content"]["application/json"]["schema"])),
    }
}

pub async fn show(
    State(app): State<App>,
    Extension(document): Extension<Arc<Value>>,
    headers: HeaderMap,
) -> Answer {
    let schemas = &document["components"]["schemas"];
    let mut operations: Vec<_> = members(&document["paths"])
        .flat_map(|(path, methods)| {
            members(methods).map(|(method, spec)| operation(path, method, spec, schemas))
        })
        .collect();
    operations.sort_by_key(|operation| operation.order);
    let (address, shapes) =
        (app.site.origin(&headers) + app.site.root(), members(schemas).map(shape).collect());
    let frame = &Frame::plain(app.site, LanguageChoice::of(&headers).language(&app.service).await);
    frame.render(&Reference { frame, address, operations, shapes })
}
