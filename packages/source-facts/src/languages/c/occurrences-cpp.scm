; What C++ adds to occurrences.scm
(raw_string_literal) @string
(this) @self
(namespace_identifier) @type-name
(class_specifier) @class
(namespace_definition) @namespace
(namespace_alias_definition) @namespace-alias
(attribute) @attribute
(template_declaration) @template
[(alias_declaration) (concept_definition)] @alias
(friend_declaration) @friend
(lambda_expression) @function
[(for_range_loop) (catch_clause) (requires_expression)] @binding-block
[(qualified_identifier) (template_type) (template_function) (template_method)] @generic
(new_expression) @new
[(decltype) (dependent_type) (dependent_name)] @same
(co_await_expression) @unwrap
