# Godot's API listing to docs/functions.md; scripts/function-table runs it.
# The probe `Vector2.dot` or `Vector2.dot.anything` belongs to the method `dot` of Vector2.

def code: "`\(.)`";
def row: "| \(map(tostring) | join(" | ")) |";
def heading: row, (map("---") | "|\(join("|"))|");
def only(names): map(select(IN(names)));

([$parts[].probes[]? | {key: .name, value: (.rests_on // [])}] | from_entries) as $rests_on
| [$run[0].items[]
   | if .passed > 0 and .passed + .excluded == .total then .
     else error("\(.name) does not pass") end
   | (.name | split(".")) as [$class, $function]
   | {$class, $function, passed, rests_on: $rests_on[.name]}] as $probes

| def summary: {cases: (map(.passed) | add), rests_on: (map(.rests_on[]) | unique)};
  def status($class):
    . as $name
    | ($probes | map(select(.class == $class and .function == $name)) | summary)
    | . + {$name, status: (
        if .rests_on != [] then "C library"
        elif .cases then "verified"
        elif $name == "randomize" then "unrepeatable"
        else "absent" end)};
  def count($status): map(select(.status == $status)) | length;
  def counts:
    [length, count("verified"), count("C library"), count("unrepeatable"), count("absent")];
  def detail: if .rests_on == [] then "" else ": \(.rests_on | map(code) | join(", "))" end;

  ([.builtin_classes[], .classes[] | {key: .name, value: [.methods[]?.name]}] | from_entries)
    as $methods
| [{title: "@GlobalScope", class: "global",
    names: [.utility_functions[] | select(.category != "general" or IN(.name; "hash", "str")).name]},
   (("RandomNumberGenerator", "Vector2", "Vector2i", "Vector3", "Vector3i", "Rect2", "Rect2i",
     "Transform2D", "Dictionary") | {title: ., class: ., names: $methods[.]}),
   {title: "Array", class: "Array", names: ($methods.Array | only("sort", "sort_custom", "bsearch",
     "bsearch_custom", "shuffle", "pick_random", "hash", "min", "max"))},
   {title: "String", class: "String", names: ($methods.String | only("hash", "to_int", "to_float",
     "hex_to_int", "bin_to_int", "num", "num_scientific", "num_int64", "num_uint64"))}
   | .class as $class | .functions = (.names | sort | map(status($class)))] as $classes

| "# Functions",
  "",
  (.header | "What [the library](library.md) has of Godot \(.version_major).\(.version_minor).\(.version_patch)."),
  "`scripts/function-table` writes this page from the engine's API listing and a run of `verify`.",
  "",
  (["Status", "Meaning"] | heading),
  (["verified", "Every recorded case matches, and the function calls no C library"] | row),
  (["C library", "Every recorded case matches on Godot's own C library. On another, the last bit can differ"] | row),
  (["unrepeatable", "Present, but it reads the clock"] | row),
  (["absent", "Not in the library"] | row),
  "",
  (["Class", "Functions", "Verified", "C library", "Unrepeatable", "Absent"] | heading),
  ($classes[] | [.title] + (.functions | counts) | row),
  (["All"] + ([$classes[].functions[]] | counts) | row),
  "",
  "Of @GlobalScope, Array and String, only the functions about numbers, hashes and order are counted.",
  "`lerp` rests on the C library only for a Transform2D. `str` of a float counts digits as Godot",
  "does on glibc; on another C library Godot may differ within a few ULP under a power of ten.",
  "",
  "These types are absent as a whole, with so many methods each:",
  ([("Vector4", "Vector4i", "Quaternion", "Basis", "Transform3D", "Plane", "AABB", "Projection",
     "Color") | "\(.) (\($methods[.] | length))"] | join(", ") + "."),
  ($classes[]
   | "", "## \(.title)", "", (["Function", "Status", "Cases"] | heading),
     (.functions[] | [(.name | code), .status + detail, .cases // ""] | row)),
  "",
  "## Operators, constructors and constants",
  "",
  "Operators that take an absent type are absent, as are `not` and `in`: compare with `ZERO`, or use `has`.",
  "",
  (["Type", "What", "Cases", "C library"] | heading),
  ($probes | map(select(IN(.function; "operators", "constructors", "constants", "end")))
   | group_by([.class, .function])[]
   | [.[0].class, .[0].function] + (summary | [.cases, (.rests_on | map(code) | join(", "))]) | row)
