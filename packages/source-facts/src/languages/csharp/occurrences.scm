; A nested pattern is slow to compile with this grammar, so occurrences.ts finds the parts of most nodes.
(comment) @comment
[(string_literal) (verbatim_string_literal) (raw_string_literal) (interpolated_string_expression)] @string
[(character_literal) (preproc_region) (preproc_endregion) (preproc_pragma)] @text
[(character_literal) (integer_literal) (real_literal) (boolean_literal)] @plain
[(null_literal) (throw_expression)] @nothing
[(identifier) (implicit_parameter)] @identifier
(predefined_type) @predefined
"this" @self
"base" @super
[(using_directive) (file_scoped_namespace_declaration)] @import
[(namespace_declaration) (labeled_statement) (goto_statement)] @unnamed

; Declarations
[(class_declaration) (struct_declaration) (record_declaration) (enum_declaration) (interface_declaration)] @class
(delegate_declaration) @delegate
(enum_member_declaration) @case
[
  (method_declaration) (constructor_declaration) (destructor_declaration) (local_function_statement) (lambda_expression)
  (anonymous_method_expression) (operator_declaration) (conversion_operator_declaration) (indexer_declaration)
] @function
[(parameter_list) (bracketed_parameter_list)] @parameter-list
(type_parameter_list) @type-parameter-list
[(property_declaration) (event_declaration)] @property
(variable_declaration) @declarators
[(foreach_statement) (catch_declaration) (declaration_expression) (declaration_pattern)] @local
(recursive_pattern) @recursive-pattern
(anonymous_object_creation_expression) @anonymous-object
(query_expression) @query
(attribute) @attribute

; Statements
[
  (block) (for_statement) (foreach_statement) (while_statement) (using_statement) (fixed_statement) (catch_clause)
  (switch_body) (switch_expression_arm) (query_expression)
] @block
(switch_section) @section
(assignment_expression) @assignment
(return_statement) @return

; Expressions and types
[(member_access_expression) (qualified_name) (conditional_access_expression)] @access
(generic_name) @generic-name
[(invocation_expression) (object_creation_expression) (implicit_object_creation_expression) (constructor_initializer)] @invocation
[(initializer_expression) (with_expression)] @initializer
(element_access_expression) @subscript
(cast_expression) @cast
(as_expression) @as
(array_type) @array-type
(element_binding_expression) @list
[(tuple_type) (tuple_expression)] @tuple
(await_expression) @unwrap
[(conditional_expression) (switch_expression) (binary_expression)] @branches
[(array_creation_expression) (default_expression) (nullable_type) (ref_type) (scoped_type)] @typed
[
  (parenthesized_expression) (postfix_unary_expression) (argument) (attribute_argument) (arrow_expression_clause)
  (switch_expression_arm) (implicit_array_creation_expression) (alias_qualified_name) (checked_expression)
] @same

; Strings that are put together
(binary_expression operator: "+") @joined
(assignment_expression operator: "+=") @appended
