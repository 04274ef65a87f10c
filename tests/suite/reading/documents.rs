//! JSON and YAML.
