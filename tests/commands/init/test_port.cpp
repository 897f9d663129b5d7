#include "support/sandbox.hpp"

namespace gdparity::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr const char* kStrictBuild =
    "cmake -S port -B port/build -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_FLAGS_RELEASE= "
    "-DGDPARITY_PLACES=ON "
    "-DCMAKE_CXX_FLAGS='-Wall -Wextra -Wpedantic -Wshadow -Werror' && cmake --build port/build";

TEST(Port, StartsItselfWhateverTheNamesAndGrowsAroundWhatAPersonWrote) {
  const Sandbox box;
  box.copy("tests/commands/init/awkward", "game");
  ASSERT_THAT(box.run("gdparity init game --only unit.gd"), Exits(0, ""));
  EXPECT_FALSE(fs::exists(box.path("port/rules/action.hpp")));
  EXPECT_THAT(box.read("port/rules/unit.hpp"),
              testing::AllOf(HasSubstr("  std::int64_t hp = kMaxHp;\n"),
                             HasSubstr("  UnitKind unit = UnitKind::kEof;\n"),
                             HasSubstr("  gd::Variant speed = 0;\n")));
  box.replace("port/rules/unit.cpp", "not_ported(amount, again);", R"(
    (void)again;
    hp = gd::maxi(hp - amount, 0);
    wounded.emit(amount);
    if (hp == 0) {
      Events.died.emit(pointer_to(this));
    })");
  box.replace("port/rules/unit.cpp", "not_ported(new_, this_);",
              "++unit_statics.made;\nreturn new_ + static_cast<std::int64_t>(this_);");
  box.replace("port/rules/unit.cpp", "not_ported(out, hp_, then, more);",
              "(void)then;\nout.push_back(hp_ + std::ssize(more));");
  box.replace("port/rules/weapon.cpp", "not_ported(kind);", "return kind == against;");
  box.replace("port/rules/weapon.cpp", "not_ported(from);",
              "shown = icon;\nfrom->queued_for_deletion = true;");
  box.replace("port/rules/weapon.cpp", "not_ported(units);", "return {units};");
  const auto mine = [&] {
    return box.read_all("port/rules/unit.") + box.read_all("port/rules/weapon.") +
           box.read("port/driver.cpp");
  };
  const std::string written = mine();

  ASSERT_THAT(box.run("gdparity add '*'"), Exits(0, ""));
  EXPECT_EQ(mine(), written);
  box.replace("port/rules/archer.cpp", "not_ported(amount, again);",
              "archer -= amount * (again ? 2 : 1);");
  box.replace("port/rules/archer.cpp", "not_ported();", "return std::make_shared<UnitWound>();");
  ASSERT_THAT(box.run(kStrictBuild), Exits(0, ""));
  ASSERT_THAT(box.run("gdparity record"), Exits(0, ""));

  const Outcome all = box.run("gdparity verify");
  EXPECT_THAT(all, Exits(1, "not_run"));
  EXPECT_THAT(all.out, testing::AllOf(Not(HasSubstr("failed")), Not(HasSubstr("errored"))));
  // A run with a filter exits 3 at best.
  EXPECT_THAT(box.run("gdparity verify --filter='*.constants' --filter=unit.hurt "
                      "--filter=unit.switch --filter=unit.collect --filter='weapon.*' "
                      "--filter=archer.hurt --filter=archer.wound"),
              Exits(3, ""));
}

TEST(Port, HasAPlaceForAllThatACaseChangesInAScene) {
  const Sandbox box;
  box.copy("tests/commands/init/board", "game");
  box.copy("tests/commands/init/awkward/ball.gd", "game/ball.gd");
  ASSERT_THAT(box.run("gdparity init game --only board.gd --only row.gd --only ball.gd"),
              Exits(0, "9 probes"));
  box.replace("port/rules/ball.cpp", "not_ported(power);", R"(
    if (time_statics.ticks_msec - kicked_at > 700) {
      kicked_at = time_statics.ticks_msec;
      applied_forces.push_back({"apply_central_impulse", gd::Vector2(power, 0)});
      applied_forces.push_back({"apply_torque", 2.0});
    })");
  box.replace("port/rules/ball.cpp", "not_ported(power);", R"(
    auto half = std::make_shared<RigidBody2D>();
    if (power > 3) {
      half->applied_forces.push_back({"apply_impulse", gd::Vector2(0, power), gd::Vector2(1, 1)});
    }
    return half;)");
  const auto fill = [&](const std::string& stub, const std::string& body) {
    box.replace("port/rules/board.cpp", "not_ported(" + stub + ");", body);
  };
  fill("worth", R"(
    auto tile = std::make_shared<Tile>();
    tile->worth = worth;
    tile->horizontal_alignment = 1;
    tile->uppercase = true;
    added_children.push_back(tile);)");
  fill("score", R"(
    get_node<Node2D>("Hud")->get_node<Label>("Score")->text = score > 0 ? gd::str(score) : "";
    scene_node<Sprite2D>(rim)->flip_h = score > 0;)");
  fill("tag", R"(groups = {"marked"}; metadata["tag"] = tag;)");
  fill("tile, thing", R"(
    history.push_back(gd::Variant::Array{tile, thing});
    history.push_back(gd::Variant::Dictionary{{"rim", std::make_shared<Sprite2D>()}});)");
  fill("look", R"(
    ++look->uses;
    look->set_size(look->size + 1);
    return std::static_pointer_cast<Look>(look->duplicate());)");
  box.replace("port/rules/look.cpp", "not_ported(value);", "size = gd::mini(value, 9);");
  fill("count", "Events.scored.emit(count); Tally.total += count;");
  box.replace("port/rules/row.cpp", "not_ported(rank);", R"(
    std::int64_t sum = rules.get("is_open", true).as<bool>() ? rules.get("base", 3).as<std::int64_t>() : 0;
    for (const auto& child : child_nodes) {
      sum += ++std::dynamic_pointer_cast<Tile>(child)->worth;
    }
    rules["last"] = rank;
    prices[2] = prices[2].as<std::int64_t>() + sum;
    return sum;)");
  ASSERT_THAT(box.run(kStrictBuild), Exits(0, ""));
  ASSERT_THAT(box.run("gdparity record"), Exits(0, ""));
  EXPECT_THAT(box.run("gdparity verify"), Exits(0, "verify PASS"));

  // The original leaves both alone where the score is not positive.
  box.replace("port/rules/board.cpp", R"(: "";)", R"(: "-";)");
  box.replace("port/rules/board.cpp", "flip_h = score > 0", "flip_h = true");
  box.replace("port/rules/board.cpp", "added_children.push_back(tile);", "");
  // These two differ only on the boundary.
  box.replace("port/rules/ball.cpp", "> 700", ">= 700");
  box.replace("port/rules/ball.cpp", "> 3", ">= 3");
  const Outcome wrong = box.run("gdparity verify");
  for (const char* name :
       {"self.$Hud", "self.rim", "self.added_children", "ball.kick", "ball.split"}) {
    EXPECT_THAT(wrong, Exits(1, name));
  }
}

}  // namespace
}  // namespace gdparity::test
