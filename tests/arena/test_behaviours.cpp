#include "arena_sandbox.hpp"
#include "formats/trace.hpp"

namespace gdparity::test {
namespace {

using testing::HasSubstr;

/// The position and velocity of a recorded scenario's only monster, at every tick.
std::vector<Array> motion_in(const ArenaSandbox& box, const std::string& vector) {
  TraceReader trace(box.path("vectors/arena/" + vector + ".jsonl.gz"));
  std::vector<Array> motion;
  while (trace.next()) {
    const Value& monster = trace.state()["monsters"].as_array().at(0);
    motion.push_back({monster["position"], monster["velocity"]});
  }
  return motion;
}

/// The vertical speed at each tick on which it stops being 0.
std::vector<double> take_offs(const std::vector<Array>& motion) {
  std::vector<double> speeds;
  double before = 0;
  for (const Array& body : motion) {
    const double speed = body[1].as_engine("Vector2")[1].as_float();
    if (before == 0 && speed != 0) {
      speeds.push_back(speed);
    }
    before = speed;
  }
  return speeds;
}

TEST(Mushroom, MovesIdenticallyUnderBothScriptsInGodotAndInThePort) {
  const ArenaSandbox box;
  const gdparity::Run run =
      box.verify("--port arena-port --filter ai.mushroom --filter ai.mushroom_guarded", 3);
  EXPECT_EQ(run.counts()[Status::kPassed], 2);

  const std::vector<Array> motion = motion_in(box, "ai.mushroom");
  EXPECT_TRUE(motion == motion_in(box, "ai.mushroom_guarded"));
  const std::vector<double> speeds = take_offs(motion);
  EXPECT_GT(speeds.size(), 100);
  for (std::size_t bounce = 1; bounce <= speeds.size(); ++bounce) {
    EXPECT_EQ(speeds[bounce - 1], bounce % 4 == 0 ? -700 : -500) << "bounce " << bounce;
  }
}

TEST(BadScript, IsRefusedWithItsLineOnBothSides) {
  const std::string start =
      R"({"script": ["state a", "standing", "", "animation a 1", "on done [1 +] () -> a"]})";
  const std::string refusal = "custom.monster, line 5: '+' needs more values before it";
  const Sandbox box;
  box.copy("examples/arena/godot", "godot");
  box.write("gdparity.json", R"({"gdparity": 1, "game": "godot", "simulations": [
    {"name": "arena", "adapter": "res://parity/adapter.gd", "scenarios": ["bad.json"]}]})");
  box.write("bad.json", R"({"gdparity": 1, "scenarios": [
    {"name": "bad", "seed": 1, "ticks": 1, "start": )" +
                            start + "}]}");
  const Outcome recorded = box.run("gdparity record");
  EXPECT_NE(recorded.exit, 0);
  EXPECT_THAT(recorded.out + recorded.err, HasSubstr(refusal));

  box.write("requests", R"({"id":1,"op":"reset","name":"arena","seed":1,"in":[)" + start + "]}\n");
  EXPECT_THAT(box.run("arena-port requests").out, HasSubstr(R"("error":")" + refusal));
}

}  // namespace
}  // namespace gdparity::test
