extends SceneTree
## Prints port/include/gdparity/godot/string/case_tables.hpp, from what Godot does to each character.
## Usage: godot --headless --no-header --script scripts/case-tables.gd | clang-format
## Godot 4.2 prints old_case_tables.hpp, after its banner.

const OLD_HEADER := """// Unicode's cases as Godot had them before 4.4. Written by scripts/case-tables.gd.
#pragma once

#include <gdparity/godot/string/case_tables.hpp>

namespace gd::detail {
"""
const HEADER := """// Unicode's cases as Godot 4.6 has them. Written by scripts/case-tables.gd.
#pragma once

namespace gd::detail {

/// The characters from `first` to `last`, `step` apart, and what to add to change their case.
struct CaseRun {
  int first, last, step, shift;
};
"""


func _init() -> void:
	var to_upper := {}
	var to_lower := {}
	var odd_upper := {}
	var odd_lower := {}
	for code: int in range(0x80, 0xD800) + range(0xE000, 0x110000):
		var letter := char(code)
		var up := letter.to_upper().unicode_at(0) - code
		var down := letter.to_lower().unicode_at(0) - code
		if up != 0:
			to_upper[code] = up
		if down != 0:
			to_lower[code] = down
		# A word ends between a small letter and a capital.
		if (("a" + letter).to_snake_case().length() == 3) != (down != 0):
			odd_upper[code] = 1
		if ((letter + "A").to_snake_case().length() == 3) != (up != 0):
			odd_lower[code] = 1
	if Engine.get_version_info().hex < 0x040400:
		print(OLD_HEADER)
		_print_runs("kOldToUpper", to_upper)
		_print_runs("kOldToLower", to_lower)
		print("}  // namespace gd::detail")
		quit()
		return
	print(HEADER)
	_print_runs("kToUpper", to_upper)
	_print_runs("kToLower", to_lower)
	print("/// Capitals that have no small form, and others that have one.")
	_print_runs("kOddCapitals", odd_upper)
	print("/// Small letters that have no capital, and others that have one.")
	_print_runs("kOddSmallLetters", odd_lower)
	print("}  // namespace gd::detail")
	quit()


func _print_runs(table: String, shifts: Dictionary) -> void:
	var runs: Array[Array] = []
	for code: int in shifts:
		var run: Array = runs[-1] if runs else [0, 0, 0, 0]
		var step: int = code - run[1]
		if run[3] == shifts[code] and (step == run[2] or (run[0] == run[1] and step <= 2)):
			run[1] = code
			run[2] = step
		else:
			runs.append([code, code, 1, shifts[code]])
	var rows := runs.map(func(run: Array) -> String: return "{0x%X, 0x%X, %d, %d}" % run)
	print("inline constexpr CaseRun %s[] = {%s};\n" % [table, ", ".join(rows)])
