# A line for each class: its name, its base, then its members, with spaces between. The base is "-"
# for none and "=" for a value type. The class "@" holds what is global. Members read:
#   name:Type  a property           name(Type,Type)Type  a function; !name if it changes its value
#   ^name      a signal             NAME=Type, NAME#5    a constant
#   *          it is a singleton    Name{A#0,B#1}        an enum
# The classes that rules use have all their members, and the others those that give an object.

def whole: test("^(Object|RefCounted|Resource|Node|Node[23]D|CanvasItem|SceneTree|Timer|PackedScene"
  + "|RandomNumberGenerator|Curve([23]D)?|Gradient|(FastNoiseLite|Noise)|AStar.*|Geometry[23]D|JSON"
  + "|RegEx(Match)?|(Character|Rigid)Body[23]D|RayCast[23]D|TileMapLayer|Time|FileAccess)$");
def type: sub("^(enum|bitfield)::"; "") | sub("^typedarray::(.*:)?(?<of>.*)"; "Array[\(.of)]")
  | sub("^typeddictionary::.*"; "Dictionary") | sub(",.*"; "") | gsub("[ *]"; "");
def function: "\(.name)(\([.arguments[]?.type | type] | join(",")))"
  + (.return_type // .return_value.type // "void" | type);
def enum: "\(.name){\([.values[] | "\(.name)#\(.value)"] | join(","))}";
def property: "\(.name):\(.type | type)";

(.classes | map({(.name): true}) | add) as $classes
| def gives_object: $classes[. // "" | type | sub("^Array\\[(?<of>.*)\\]"; .of)];
  [.singletons[].name] as $singletons
| ["@ -", (.utility_functions[] | function), (.global_enums[] | enum | sub("^Variant\\."; ""))],
  (.builtin_classes[] | select(.name != "Nil")
   | [.name, "=", (.members[]? | property), (.constants[]? | "\(.name)=\(.type)"), (.enums[]? | enum),
      (.methods[]? | (if .is_const or .is_static then "" else "!" end) + function)]),
  (.classes[]
   | (.name | whole) as $whole
   | [.name, .inherits // "-", (select(.name | IN($singletons[])) | "*"),
      (.properties[]? | select($whole or (.type | gives_object)) | property),
      (.methods[]? | select((.is_virtual | not) and ($whole or (.return_value.type | gives_object)))
       | function),
      (select($whole) | (.signals[]? | "^\(.name)"), (.enums[]? | enum),
                        (.constants[]? | "\(.name)#\(.value)"))])
| join(" ")
