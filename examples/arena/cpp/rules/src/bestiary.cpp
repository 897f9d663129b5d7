#include "arena/behaviour.hpp"

namespace arena {

Bestiary::Bestiary(const std::map<std::string, std::string>& scripts) {
  for (const auto& [file, text] : scripts) {
    try {
      kinds.push_back(BehaviourParser::parse(text));
    } catch (const ScriptError& error) {
      throw ScriptError(file + ", " + error.what());
    }
    kinds.back().name = file.substr(0, file.find('.'));
  }
}

const Behaviour& Bestiary::find(const std::string& wanted) const {
  for (const Behaviour& kind : kinds) {
    if (kind.name == wanted || kind.symbol == wanted) {
      return kind;
    }
  }
  throw std::out_of_range("there is no monster '" + wanted + "'");
}

}  // namespace arena
