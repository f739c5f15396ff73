[(line_comment) (block_comment)] @comment
[(string_literal) (raw_string_literal)] @string
[(char_literal) (integer_literal) (float_literal) (boolean_literal) (primitive_type) (unit_type) (unit_expression)] @plain
[(return_expression) (break_expression) (continue_expression)] @nothing
[(identifier) (type_identifier) (metavariable)] @identifier
(self) @self
[(lifetime) (label)] @label-name
(extern_crate_declaration) @import
(use_declaration) @use
[(attribute_item) (inner_attribute_item)] @attribute

; Declarations
[(function_item) (function_signature_item) (closure_expression) (function_type)] @function
[(struct_item) (union_item) (enum_item) (trait_item)] @class
(impl_item) @extension
[(type_item) (associated_type)] @alias
(mod_item) @module
[(const_item) (static_item)] @constant
(macro_definition) @macro-definition

; Statements
[(let_declaration) (let_condition)] @let
(block) @block
(for_expression) @loop
[(if_expression) (while_expression)] @branch
(match_expression) @match
(return_expression) @return
(assignment_expression left: (_) @target right: (_) @value) @assign

; Expressions and types
[(scoped_identifier) (scoped_type_identifier) (field_expression)] @member
(call_expression) @call
(struct_expression) @new
(macro_invocation) @macro-call
[(generic_type) (generic_type_with_turbofish)] @generic
(index_expression) @index
(type_cast_expression) @cast
(array_expression) @list
[(tuple_expression) (tuple_type)] @tuple
[(trait_bounds) (bounded_type)] @both
(try_expression) @unwrap
(parenthesized_expression) @either
(type_binding) @type-binding
(array_type) @array-type
[
  (reference_expression) (unary_expression) (await_expression) (unsafe_block) (async_block) (else_clause)
  (reference_type) (pointer_type) (dynamic_type) (abstract_type) (higher_ranked_trait_bound)
] @same

; Strings that are put together
(binary_expression operator: "+") @joined
(compound_assignment_expr operator: "+=") @appended
