//! The API and the sockets' messages, by their OpenAPI description.

use std::fs;

use asobiba_test_support::Node;
use serde_json::{Value, json};

use crate::{
    asobiba, fixture,
    snapshot::{Terms, hold},
};

#[derive(Clone, Copy, PartialEq)]
enum Way {
    ToServer,
    FromServer,
}

fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

/// A single value counts as a list of one.
fn items(list: &Value) -> &[Value] {
    match list {
        Value::Array(all) => all,
        Value::Null => &[],
        one => std::slice::from_ref(one),
    }
}

/// Names what a value may be by its place, so that renaming or moving a schema changes nothing.
fn describe(terms: &mut Terms, api: &Value, place: &str, schema: &Value, way: Way) {
    terms.offer(place);
    if let Some(pointer) = schema["$ref"].as_str() {
        describe(terms, api, place, api.pointer(&pointer[1..]).unwrap(), way);
    }
    for part in ["allOf", "anyOf", "oneOf"].iter().flat_map(|key| items(&schema[key])) {
        let tag = items(&part["properties"]["type"]["enum"]).first().and_then(Value::as_str);
        let place = tag.map_or(place.into(), |tag| format!("{place}({tag})"));
        describe(terms, api, &place, part, way);
    }
    for kind in items(&schema["type"]) {
        match way {
            Way::ToServer => terms.offer(format!("{place} may be {kind}")),
            Way::FromServer => terms.demand(place, format!("may be {kind}")),
        }
    }
    for value in items(&schema["enum"]) {
        terms.offer(format!("{place} may be {value}"));
    }
    for name in items(&schema["required"]) {
        match way {
            Way::ToServer => terms.demand(place, format!("needs {name}")),
            Way::FromServer => terms.offer(format!("{place} always has {name}")),
        }
    }
    for (name, inner) in entries(&schema["properties"]) {
        describe(terms, api, &format!("{place}.{name}"), inner, way);
    }
    for inner in ["items", "additionalProperties"].iter().filter_map(|key| schema.get(key)) {
        describe(terms, api, &format!("{place}[]"), inner, way);
    }
}

fn describe_route(terms: &mut Terms, api: &Value, route: &str, operation: &Value) {
    terms.offer(route);
    for parameter in items(&operation["parameters"]) {
        let name = format!("{} {}", parameter["in"], parameter["name"]);
        describe(terms, api, &format!("{route} {name}"), &parameter["schema"], Way::ToServer);
        if parameter["required"] == true {
            terms.demand(route, format!("needs {name}"));
        }
    }
    if operation["requestBody"]["required"] == true {
        terms.demand(route, "needs a body");
    }
    for (_, content) in entries(&operation["requestBody"]["content"]) {
        describe(terms, api, &format!("{route} body"), &content["schema"], Way::ToServer);
    }
    for (status, answer) in entries(&operation["responses"]) {
        let place = format!("{route} {status}");
        terms.offer(&place);
        for (_, content) in entries(&answer["content"]) {
            describe(terms, api, &place, &content["schema"], Way::FromServer);
        }
    }
}

fn terms_of(text: &str) -> Terms {
    let (api, mut terms) = (serde_json::from_str::<Value>(text).unwrap(), Terms::default());
    for (path, methods) in entries(&api["paths"]) {
        for (method, operation) in entries(methods) {
            describe_route(&mut terms, &api, &format!("{method} {path}"), operation);
        }
    }
    for (name, way) in [("ClientMessage", Way::ToServer), ("ServerMessage", Way::FromServer)] {
        describe(&mut terms, &api, name, &api["components"]["schemas"][name], way);
    }
    terms
}

#[tokio::test]
async fn the_api_keeps_to_its_snapshot() {
    let home = tempfile::tempdir().unwrap();
    let mut api = Node::start(&mut asobiba(home.path())).stranger().get("openapi.json").await;
    api["info"]["version"] = "any".into();
    hold("openapi.json", &format!("{api:#}\n"), terms_of);
}

#[test]
fn breaking_changes_are_told_from_additions() {
    let kept = fs::read_to_string(fixture("openapi.json")).unwrap();
    let breaks = |pointer: &str, value: Value| {
        let mut api: Value = serde_json::from_str(&kept).unwrap();
        *api.pointer_mut(pointer).expect(pointer) = value;
        terms_of(&kept).breaks_in(&terms_of(&api.to_string())).join("\n")
    };
    let schema = |path: &str, value| breaks(&format!("/components/schemas/{path}"), value);

    assert!(breaks("/paths/~1lobby", json!({})).contains("lost: get /lobby"));
    assert!(schema("NewRoom/required", json!(["game", "colour"])).contains(r#"needs "colour""#));
    assert!(schema("Problem/required", json!([])).contains(r#"always has "message""#));
    let nullable = json!({ "type": ["string", "null"] });
    assert!(schema("Problem/properties/message", nullable.clone()).contains(r#"may be "null""#));
    assert!(schema("ClientMessage/oneOf", json!([])).contains("lost: ClientMessage(leave)"));

    assert_eq!(schema("NewRoom/required", json!([])), "");
    assert_eq!(schema("NewRoom/properties/game", nullable), "");
}
