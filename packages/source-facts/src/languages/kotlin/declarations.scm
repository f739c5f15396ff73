((class_declaration "class" @keyword) @class (#set! signature "{keyword} {head}{base}"))
((class_declaration "interface" @keyword) @type (#set! signature "{keyword} {head}{base}"))
((object_declaration) @class (#set! signature "object {head}{base}"))
((class_declaration (modifiers (class_modifier "enum"))) (#set! signature "enum class {head}{base}"))
[(class_declaration [(class_body) (enum_class_body)] @body) (object_declaration (class_body) @body)]
[(class_declaration (delegation_specifiers) @until) (object_declaration (delegation_specifiers) @until)]
(class_declaration (delegation_specifiers (delegation_specifier [(user_type) @base (_ . (user_type) @base)])))
(object_declaration (delegation_specifiers (delegation_specifier [(user_type) @base (_ . (user_type) @base)])))
(companion_object (class_body) @scope)
((type_alias (identifier) @name) @type (#set! signature "typealias {name}"))

(function_declaration) @function
(function_declaration (function_body) @body)
; An extension's receiver comes before the name, and says what the function is for.
((function_declaration (_) @from . "." . name: (_)) (#set! signature "fun {head}"))

((property_declaration (variable_declaration . (identifier) @name . (_)? @declared)) @constant
  (#set! signature "{name}: {declared}"))
(property_declaration (modifiers (property_modifier)) (variable_declaration . (identifier) @key))
(class_declaration (enum_class_body (enum_entry (identifier) @key)))

(import) @directive
