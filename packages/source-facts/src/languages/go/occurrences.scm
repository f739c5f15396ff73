(comment) @comment
[(interpreted_string_literal) (raw_string_literal)] @string
[(rune_literal) (int_literal) (float_literal) (true) (false) (iota) (binary_expression)] @plain
(nil) @nothing
[(identifier) (field_identifier) (package_identifier)] @identifier
(type_identifier) @type-name
[(package_clause) (import_declaration)] @import

; Declarations
[(function_declaration) (method_declaration) (method_elem) (func_literal) (function_type)] @function
(function_declaration result: (_) @type) @function
(method_declaration result: (_) @type) @function
(method_elem result: (_) @type) @function
(func_literal result: (_) @type) @function
(function_type result: (_) @type) @function
(method_declaration receiver: (parameter_list (parameter_declaration type: (_) @owner))) @function
(parameter_list) @parameter-list
(type_parameter_declaration) @type-parameter
(type_alias) @alias
(type_spec) @type-spec
(struct_type) @class
(interface_type) @interface
(struct_type (field_declaration_list (field_declaration !name type: (_) @base))) @class
(interface_type (type_elem) @base) @interface
(field_declaration name: (_)) @field
(field_declaration
  !name
  type: [
    (type_identifier) @name
    (qualified_type name: (_) @name)
    (generic_type type: [(type_identifier) @name (qualified_type name: (_) @name)])
  ]) @field
(var_spec) @variables
(const_declaration) @constants
(short_var_declaration left: (_) @pattern right: (_) @value) @variable
(receive_statement left: (_) @pattern ":=" right: (_) @value) @variable
((range_clause left: (expression_list . (identifier) @name @variable) ":=" right: (_) @value) (#set! takes "key"))
((range_clause left: (expression_list . (_) . (identifier) @name @variable) ":=" right: (_) @value) (#set! takes "element"))
(type_switch_statement alias: (expression_list (identifier) @name @variable) value: (_) @value)
(type_switch_statement alias: (expression_list (identifier) @name) (type_case type: (_) @type) @narrow)

; Statements
[
  (block) (if_statement) (for_statement) (expression_switch_statement) (type_switch_statement)
  (expression_case) (type_case) (default_case) (communication_case)
] @block
(assignment_statement left: (_) @target right: (_) @value) @assign
(return_statement (expression_list)) @return

; Expressions and types
(selector_expression operand: (_) @receiver field: (_) @name) @member
(qualified_type package: (_) @receiver) @member
(call_expression function: (_) @callee arguments: (_) @arguments) @call
(call_expression type_arguments: (_) @type-arguments) @call
[(call_expression function: (index_expression)) (type_conversion_expression type: (generic_type))] @generic-call
(composite_literal type: (_) @callee body: (_) @arguments) @new
(literal_element (literal_value) @arguments @new)
((keyed_element . (literal_element (identifier) @label)) @labelled (#set! key))
(keyed_element) @labelled
(index_expression operand: (_) @value) @index
(slice_expression operand: (_) @value) @same
(unary_expression operand: (_) @value) @same
(unary_expression operator: "<-" operand: (_) @value) @index
[(parenthesized_expression) (literal_element) (parenthesized_type) (pointer_type) (type_constraint)] @same
(channel_type) @channel
(variadic_argument) @spread
((expression_list) @tuple (#set! loose))
((type_elem) @either (#set! loose))
(type_assertion_expression operand: (_) @value) @cast
(type_conversion_expression operand: (_) @value) @cast
(generic_type type_arguments: (_) @type-arguments) @generic
(type_instantiation_expression) @subscripts
([(slice_type element: (_) @part) (array_type element: (_) @part) (implicit_length_array_type element: (_) @part)] @list (#set! type))
((map_type) @map (#set! type))

; Strings that are put together
(binary_expression operator: "+") @joined
(assignment_statement operator: "+=") @appended
