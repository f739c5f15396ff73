[
  (import_declaration) (import_spec_list) (type_declaration) (const_declaration) (var_declaration) (var_spec_list)
] @scope
(import_spec) @directive

(function_declaration) @function
(method_elem) @function
(method_declaration
  receiver: (parameter_list
    (parameter_declaration
      type: [
        (type_identifier) @owner
        (generic_type type: (_) @owner)
        (pointer_type [(type_identifier) @owner (generic_type type: (_) @owner)])
      ]))) @function

([(type_spec) (type_alias)] @type (#set! signature "type {head}"))
((type_spec type: (struct_type)) @class (#set! signature "type {name}{type_parameters} struct"))
((type_spec type: (interface_type) @body) (#set! signature "type {name}{type_parameters} interface"))
(type_spec type: (struct_type (field_declaration_list (field_declaration !name type: (_) @base))))
(type_spec type: (interface_type (type_elem) @base))

((const_spec (identifier) @name) @constant (#set! signature "const {name} {type}"))
((var_spec (identifier) @name) @constant (#set! signature "var {name} {type}"))
(var_spec value: (expression_list . (composite_literal) @table))
