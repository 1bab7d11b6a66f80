analyzer:
  # It needs the Flutter SDK.
  exclude: [flutter/**]
  language:
    strict-casts: true
    strict-inference: true
    strict-raw-types: true

linter:
  rules:
    - always_declare_return_types
    - annotate_overrides
    - avoid_dynamic_calls
    - avoid_void_async
    - await_only_futures
    - camel_case_types
    - curly_braces_in_flow_control_structures
    - directives_ordering
    - non_constant_identifier_names
    - only_throw_errors
    - prefer_final_fields
    - prefer_final_locals
    - prefer_single_quotes
    - type_annotate_public_apis
    - unawaited_futures
    - unnecessary_parenthesis
    - unrelated_type_equality_checks
