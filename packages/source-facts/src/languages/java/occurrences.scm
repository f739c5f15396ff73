[(line_comment) (block_comment)] @comment
(string_literal) @string
(character_literal) @text
[
  (character_literal) (decimal_integer_literal) (hex_integer_literal) (decimal_floating_point_literal) (true) (false)
  (integral_type) (floating_point_type) (boolean_type) (void_type)
] @plain
[(labeled_statement (identifier) @plain) (break_statement (identifier) @plain) (continue_statement (identifier) @plain)]
[(null_literal) (throw_statement)] @nothing
(identifier) @identifier
(type_identifier) @type-name
(this) @self
(super) @super
[(package_declaration) (import_declaration)] @import

; Declarations
[(class_declaration) (enum_declaration) (record_declaration)] @class
[(interface_declaration) (annotation_type_declaration)] @interface
(class_declaration (superclass (_) @base)) @class
(_ (super_interfaces (type_list) @bases)) @class
(interface_declaration (extends_interfaces (type_list) @bases)) @interface
(object_creation_expression type: (_) @base (class_body) @class)
(enum_constant) @enum-constant
[
  (method_declaration) (constructor_declaration) (compact_constructor_declaration) (annotation_type_element_declaration)
] @function
(lambda_expression body: (_) @value) @function
(lambda_expression parameters: (identifier) @name @parameter)
(inferred_parameters (identifier) @name @parameter)
[(formal_parameter) (spread_parameter)] @formal
(type_parameter (type_identifier) @name) @type-parameter
(type_parameter (type_bound) @type) @type-parameter
[(field_declaration) (constant_declaration) (local_variable_declaration)] @declarators
[(resource name: (_)) (enhanced_for_statement) (catch_formal_parameter) (type_pattern) (record_pattern_component)] @local
(instanceof_expression) @instanceof
[(annotation name: (_) @callee arguments: (_) @arguments) (marker_annotation name: (_) @callee)] @annotation
(element_value_pair key: (_) @label) @labelled

; Statements
[
  (block) (constructor_body) (for_statement) (catch_clause) (switch_block) (switch_rule)
] @block
(try_with_resources_statement) @resources
(assignment_expression) @assignment
(return_statement) @return
(switch_expression) @switch

; Expressions and types
(field_access) @field-access
(scoped_identifier scope: (_) @receiver) @member
(scoped_type_identifier . (_) @receiver (type_identifier) @name .) @member
(method_invocation arguments: (_) @arguments) @call
(method_invocation object: (_) @receiver) @call
(method_invocation type_arguments: (_) @type-arguments) @call
(method_reference) @reference
(object_creation_expression type: (_) @callee arguments: (_) @arguments) @new
(explicit_constructor_invocation) @delegation
(generic_type (type_arguments) @type-arguments) @generic
([(array_type element: (_) @part) (array_creation_expression type: (_) @part)] @list (#set! type))
[(array_initializer) (element_value_array_initializer)] @list
(array_access array: (_) @value) @index
(cast_expression) @cast
(class_literal) @class-literal
(ternary_expression consequence: (_) @part alternative: (_) @part) @either
(catch_type) @either
((type_bound) @both (#set! loose))
[(parenthesized_expression) (wildcard) (annotated_type) (expression_statement) (yield_statement)] @same

; Strings that are put together
(binary_expression operator: "+") @joined
(assignment_expression operator: "+=") @appended
