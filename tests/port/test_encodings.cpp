// What the probes cannot reach: C++'s own types, and input on which Godot logs an error. The
// expected bytes and text are Godot 4.6.3's.
#include "bits.hpp"

namespace {

using Ints = std::vector<std::int64_t>;

std::string refusal_of_bytes(std::string_view hex) {
  std::string error;
  EXPECT_TRUE(gd::bytes_to_var(gd::hex_decode(hex), &error).is_null()) << hex;
  return error;
}

std::string refusal_of_text(std::string_view text) {
  std::string error;
  EXPECT_TRUE(gd::str_to_var(text, &error).is_null()) << text;
  return error;
}

TEST(Encodings, TakeThePortsOwnTypes) {
  const gd::Dictionary<std::string, std::int64_t> packet{{"jump", 3}, {"fire", 70000000000}};
  EXPECT_EQ(gd::hex_encode(gd::var_to_bytes(packet)),
            "1b0000000200000004000000040000006a756d700200000003000000040000000400000066697265020001"
            "00003c534c10000000");
  const gd::Dictionary<gd::Vector2i, std::optional<float>> cells{{{2, 1}, 0.5F}, {{1, 3}, {}}};
  const std::tuple all(packet, cells, std::vector{true}, std::variant<int, const char*>("a"),
                       gd::Basis(), gd::PackedFloat32Array{0.1});
  EXPECT_EQ(
      gd::str(all),
      "[{ \"jump\": 3, \"fire\": 70000000000 }, { (2, 1): 0.5, (1, 3): <null> }, [true], \"a\", "
      "[X: (1.0, 0.0, 0.0), Y: (0.0, 1.0, 0.0), Z: (0.0, 0.0, 1.0)], [0.10000000149012]]");
  EXPECT_EQ(gd::var_to_str(all),
            "[{\n\"fire\": 70000000000,\n\"jump\": 3\n}, {\nVector2i(1, 3): null,\nVector2i(2, 1): "
            "0.5\n}, [true], \"a\", Basis(1, 0, 0, 0, 1, 0, 0, 0, 1), PackedFloat32Array(0.1)]");
  EXPECT_EQ(
      gd::JSON::stringify(all),
      "[{\"fire\":70000000000,\"jump\":3},{\"(1, 3)\":null,\"(2, 1)\":0.5},[true],\"a\",\"[X: "
      "(1.0, 0.0, 0.0), Y: (0.0, 1.0, 0.0), Z: (0.0, 0.0, 1.0)]\",[0.100000001490116]]");
  EXPECT_EQ(gd::var_to_bytes(all), gd::var_to_bytes(gd::Variant(all)));
  EXPECT_EQ(gd::var_to_str(u8"é"), gd::var_to_str("é"));
  EXPECT_EQ(gd::hash(all), gd::hash(gd::Variant(all)));
}

TEST(Variant, ConvertsAsATypedVariableDoes) {
  gd::Variant message = gd::JSON::parse_string(R"({"hp": 3, "path": [1, 2.5], "name": "Ann"})");
  EXPECT_EQ(message["hp"].get_type(), gd::TYPE_FLOAT);
  EXPECT_TRUE(message["hp"] == 3);
  EXPECT_EQ(message["path"].as<Ints>(), (Ints{1, 2}));
  EXPECT_EQ(message["path"][-1].as<double>(), 2.5);
  EXPECT_THROW(message["name"].as<std::int64_t>(), gd::Error);
  EXPECT_THROW(message["path"][2], gd::Error);
  EXPECT_THROW(std::as_const(message)["mana"], gd::Error);
  message["at"] = gd::Transform3D(gd::Basis({1, 2, 3}, {4, 5, 6}, {7, 8, 9}), {10, 11, 12});
  EXPECT_EQ(message["at"].as<gd::Transform3D>().basis.y, gd::Vector3(4, 5, 6));
  message = message["name"];
  EXPECT_EQ(message.held<std::string>(), "Ann");
}

TEST(Variant, AnswersWhatAScriptAsksOfAPacket) {
  const gd::Variant packet = gd::JSON::parse_string(R"({"a": [1, 2.5], "b": "12x", "t": true})");
  EXPECT_EQ(gd::str(std::tuple(packet.size(), packet.is_empty(), packet.has("b"),
                               packet["a"].has(1), packet["a"].has(1.0))),
            "[3, false, true, false, true]");
  EXPECT_EQ(gd::str(std::tuple(packet.get("z"), packet.get("c", 5), gd::to_int(packet["b"]),
                               gd::to_float(packet["b"]), gd::to_int(packet["t"]),
                               gd::to_int(packet["a"][1]))),
            "[<null>, 5, 12, 12.0, 1, 2]");
  const gd::Variant lists = gd::str_to_var(
      R"x([PackedVector3Array(1, 2, 3), PackedStringArray("a", "b"), Array[float]([2.0])])x");
  EXPECT_EQ(lists[0].size(), 1);
  EXPECT_EQ(lists[1].size(), 2);
  EXPECT_TRUE(lists[2].has(2));
  EXPECT_THROW(packet["t"].size(), gd::Error);
  EXPECT_THROW(gd::to_int(packet["a"]), gd::Error);
}

TEST(Encodings, NeverTakeNullForText) {
  EXPECT_EQ(gd::str(nullptr), "<null>");
  std::vector<std::variant<std::nullptr_t, std::string>> items{"a", nullptr};
  EXPECT_EQ(gd::find(items, nullptr), 1);
  EXPECT_EQ(gd::str(gd::max(items)), "<null>");
}

TEST(Variant, SortsAsAnArraysElements) {
  gd::Variant::Array items{2.5, 3, -1};
  gd::sort(items);
  EXPECT_EQ(gd::str(items), "[-1, 2.5, 3]");
  EXPECT_EQ(gd::bsearch(items, 2.75), 2);
  items.emplace_back("a");
  EXPECT_TRUE(gd::max(items).is_null());
}

TEST(Readers, NeverMakeAnObject) {
  for (const char* hex :
       {"180001000100000000000000", "1c00020001000000410000000000000000", "19000000"}) {
    EXPECT_EQ(refusal_of_bytes(hex), gd::detail::kNoObjects);
  }
  for (const char* text : {R"([Object(Node, "name": "a")])", R"(Resource("res://a.gd"))",
                           "Array[Node]([])", "Callable()"}) {
    EXPECT_EQ(refusal_of_text(text), gd::str("line 1: ", gd::detail::kNoObjects));
  }
}

TEST(Readers, BelieveNoLength) {
  for (const char* type : {"04", "1b", "1c", "1d", "21", "22", "26"}) {
    EXPECT_EQ(refusal_of_bytes(gd::str(type, "000000ffffff7f00000000")), "the bytes are cut off");
  }
  // Each count alone would fit the bytes after it. Were they believed, the nesting would be too
  // deep.
  EXPECT_EQ(refusal_of_bytes(gd::repeat("1c000000d0070000", 4000)), "the bytes are cut off");
}

TEST(Readers, SayWhatIsWrong) {
  EXPECT_EQ(refusal_of_bytes("0400000002000000c3280000"), "text is not UTF-8");
  EXPECT_EQ(refusal_of_bytes("1c000100020000000100000000000000"), gd::detail::kMisfit);
  EXPECT_EQ(refusal_of_text("[1,\n2 3]"), "line 2: expected ']'");
  EXPECT_EQ(refusal_of_text("Vector2(1)"), "line 1: wrong arguments for Vector2");
}

TEST(Readers, StopAtGodotsDepth) {
  const auto bytes = [](int depth) { return gd::repeat("1c00000001000000", depth) + "00000000"; };
  const auto text = [](int depth) { return gd::repeat("[", depth) + "1" + gd::repeat("]", depth); };
  const gd::Variant deepest = gd::bytes_to_var(gd::hex_decode(bytes(1024)));
  EXPECT_EQ(gd::hex_encode(gd::var_to_bytes(deepest)), bytes(1024));
  EXPECT_TRUE(gd::var_to_bytes(std::tuple(deepest)).is_empty());
  EXPECT_EQ(refusal_of_bytes(bytes(1025)), gd::detail::kTooDeep);
  EXPECT_EQ(gd::JSON::stringify(gd::str_to_var(text(1024))), text(1024));
  EXPECT_EQ(refusal_of_text(text(1025)), gd::str("line 1: ", gd::detail::kTooDeep));
  EXPECT_EQ(gd::JSON().parse(text(1024)), gd::OK);
  EXPECT_EQ(gd::JSON().parse(text(1025)), gd::ERR_OUT_OF_MEMORY);
}

TEST(Array, ChangesNothingAtAPositionThatIsNotThere) {
  Ints items{1, 2};
  gd::insert(items, 3, 9);
  gd::remove_at(items, -3);
  EXPECT_EQ(gd::pop_at(items, 2), 0);
  EXPECT_EQ(items, (Ints{1, 2}));
  EXPECT_EQ(gd::slice(items, 2, 0), Ints());
  EXPECT_EQ(gd::slice(items, 0, 2, 0), Ints());
}

TEST(Dictionary, KeepsItsKeysWhileItGrowsAndShrinks) {
  gd::Dictionary<std::int64_t, std::int64_t> squares;
  for (int round = 0; round < 2; ++round) {
    for (std::int64_t key = 0; key < 40; ++key) {
      squares[key] = key * key;
    }
    for (std::int64_t key = 0; key < 40; ++key) {
      EXPECT_EQ(squares.at(39), 39 * 39);
      EXPECT_TRUE(squares.erase(key));
      EXPECT_FALSE(squares.has(key));
    }
  }
}

}  // namespace
