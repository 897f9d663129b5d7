# Godot's API listing to docs/functions.md; scripts/function-table runs it.
# A probe belongs to the class that starts its name. It checks the method that it is named after, and
# those that its GDScript and the port's side both name.

def code: "`\(.)`";
def listed: map(code) | join(", ");
def row: "| \(map(tostring) | join(" | ")) |";
def heading: row, (map("---") | "|\(join("|"))|");
def set: map({key: ., value: true}) | from_entries;

# The GDScript of a called function, with that of the functions that it calls in its script.
# The engine itself calls what the script's inner classes override.
def reached($functions):
  def grow: . as $names
    | ($names + [$functions[$names[]] | scan("\\w+") | select($functions[.])] | unique)
    | if . == $names then . else grow end;
  [$functions[([.] | grow)[]]] | join("\n");
def gdscript:
  .expression // (
    (.call | capture("res://gdparity_adapters/(?<file>.*):(?<function>.*)")) as $call
    | (.game + $call.file) as $path
    | ($scripts | from_entries)[$path]
    | ([scan("\\tfunc (_\\w+)") | "." + .[0]] | join(" ")) as $overrides
    | ([split("\nstatic func ")[1:][] | {key: match("\\w+").string, value: .}] | from_entries) as $functions
    | $call.function | reached($functions) + " " + $overrides);

def value_classes:
  "@GlobalScope", "RandomNumberGenerator", "Vector2", "Vector2i", "Vector3", "Vector3i", "Vector4",
  "Vector4i", "Rect2", "Rect2i", "AABB", "Plane", "Transform2D", "Transform3D", "Basis", "Quaternion",
  "Projection", "Color", "String", "NodePath", "Array", "Dictionary", "PackedByteArray", "JSON",
  "Marshalls", "StreamPeerBuffer", "ConfigFile", "XMLParser", "RegEx", "Expression", "Time",
  "HashingContext", "HMACContext", "AESContext", "Crypto", "Geometry2D", "Geometry3D", "Curve",
  "Curve2D", "Curve3D", "Gradient", "FastNoiseLite", "AStar2D", "AStar3D", "AStarGrid2D",
  "PolygonPathFinder", "TriangleMesh", "BitMap", "Image", "Tween", "TileMapLayer";

# Of these classes, only some methods compute values.
def counted($class):
  if $class == "TileMapLayer" then
    IN("map_to_local", "local_to_map", "get_neighbor_cell", "get_surrounding_cells", "map_pattern")
  elif $class == "Tween" then . == "interpolate_value"
  else true end;

($port | [scan("\\w+")] | set) as $ported
| ($declared | map({key: .name, value: .}) | from_entries) as $by_name
| [$run[0].items[]
   | if .passed > 0 and .passed + .excluded == .total then . else error("\(.name) does not pass") end
   | (.name | split(".")) as [$class, $function]
   | $by_name[.name] as $probe
   | ($probe | gdscript) as $text
   | {class: ($class | sub("^global$"; "@GlobalScope")), $function, passed,
      rests_on: ($probe.rests_on // []),
      words: ([$text | if $class == "global" then scan("(?<![.\\w])\\w+(?=\\()")
                       else scan("(?<=[.\"])\\w+") end] | set)}] as $probes

| ([.builtin_classes[], .classes[] | {key: .name, value: .}] | from_entries) as $api
| ([.utility_functions[]
    | select(.category != "general" or (.name | test("^(hash|str|var_to_.*|.*_to_var.*)$")))]) as $global
| def methods($class):
    if $class == "@GlobalScope" then $global[].name
    else $api[$class] | .methods[]?.name,
      (.inherits | select(IN("Noise", "StreamPeer")) | $api[.].methods[].name) end;
  def checks($class; $name):
    [$api[$class].properties[]? | select(IN(.getter, .setter; $name)).name] as $properties
    | ($probes | map(select(.class == $class))) as $own
    | ($own | map(select(.function == $name)))
    | if . != [] then . else
        $own | map(select($ported[$name] and any(.words[$name, $properties[]]; .))) end;
  def status($class):
    . as $name
    | checks($class; $name)
    | {$name, rests_on: (map(.rests_on[]) | unique | if . == [$name] then "Its own name" else listed end),
       status: (
        if . == [] then (if $name == "randomize" then "unrepeatable" else "absent" end)
        elif any(.function == $name and .rests_on != []) or all(.rests_on != []) then "C library"
        else "verified" end)};
  def names($status): [.functions[] | select(.status == $status).name];
  def counts:
    [(.functions | length), (names("verified", "C library", "unrepeatable", "absent") | length)];

  [value_classes as $class
   | {$class, functions: ([methods($class) | select(counted($class))] | unique | map(status($class)))}]
    as $classes
| ($classes | map(select(any(.functions[]; .status != "absent")))) as $present

| "# Functions",
  "",
  (.header | "What [the library](library.md) has of the classes that compute values in Godot \(.version_major).\(.version_minor).\(.version_patch)."),
  "`scripts/function-table` writes this page from the engine's API listing and a run of `verify`, in",
  "which all \($probes | length) engine probes passed. A method that is not named below is verified.",
  "",
  (["Status", "Meaning"] | heading),
  (["Verified", "A probe calls it, and every recorded case matches"] | row),
  (["C library", "The same on Godot's own C library. On another, the last bit can differ"] | row),
  (["Unrepeatable", "`randomize`, which reads the clock"] | row),
  (["Absent", "Not in the library, or called by no probe of its class"] | row),
  "",
  (["Class", "Functions", "Verified", "C library", "Unrepeatable", "Absent"] | heading),
  ($present[] | [.class] + counts | row),
  (["All, with the absent classes"] + ({functions: [$classes[].functions[]]} | counts) | row),
  "",
  "Of @GlobalScope, TileMapLayer and Tween, only what computes a value is counted. String stands for",
  "StringName, and PackedByteArray for the packed arrays. Operators, constructors and constants are",
  "verified too, but for those of an absent type, and `not` and `in`: compare with `ZERO`, or use `has`.",
  "",
  "## Resting on the C library",
  "",
  (["Class", "Functions", "`rests_on`"] | heading),
  ($present[] | .class as $class | .functions | map(select(.status == "C library"))
   | group_by(.rests_on)[] | [$class, (map(.name) | listed), .[0].rests_on] | row),
  "",
  "So do `**`, the constructors that take an angle, and Color's `ok_hsl_` properties. `lerp` does only for",
  "rotations and transforms. `str` of a float counts digits as Godot does on glibc; on another C",
  "library Godot may differ within a few ULP under a power of ten.",
  "",
  "## Absent",
  "",
  "These classes are absent as a whole, with so many methods each:",
  ($classes - $present | map("\(.class) (\(.functions | length))") | join(", ") + "."),
  "",
  "For an Array or packed array, the plain operations are those of `std::vector`.",
  "",
  (["Class", "Functions"] | heading),
  ($present[] | names("absent") as $names | select($names != []) | [.class, ($names | listed)] | row)
