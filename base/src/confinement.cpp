#include "child.hpp"

#if __has_include(<linux/landlock.h>)
#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <future>

namespace gdparity::inline base {
namespace {

// The rights that later versions of Landlock added, which older headers lack.
constexpr std::uint64_t kReferSince2 = 1U << 13;
constexpr std::uint64_t kTruncateSince3 = 1U << 14;
constexpr std::uint64_t kBindAndConnectSince4 = 3;

constexpr std::uint64_t kWrites = LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR |
                                  LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_MAKE_CHAR |
                                  LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_MAKE_REG |
                                  LANDLOCK_ACCESS_FS_MAKE_SOCK | LANDLOCK_ACCESS_FS_MAKE_FIFO |
                                  LANDLOCK_ACCESS_FS_MAKE_BLOCK | LANDLOCK_ACCESS_FS_MAKE_SYM;

void confine_this_thread(std::vector<fs::path> folders, bool has_network) {
  const long version =
      syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
  // The first version forbids every move between two folders, which games and imports make.
  if (version < 2) {
    return;
  }
  const std::uint64_t writes = kWrites | kReferSince2 | (version >= 3 ? kTruncateSince3 : 0);
  const std::uint64_t handled[] = {writes,
                                   version >= 4 && !has_network ? kBindAndConnectSince4 : 0};
  const auto rules =
      static_cast<int>(syscall(SYS_landlock_create_ruleset, handled, sizeof handled, 0));
  bool is_confined = rules >= 0;
  folders.emplace_back("/dev");
  for (const fs::path& folder : folders) {
    const landlock_path_beneath_attr rule{writes, open(folder.c_str(), O_PATH | O_CLOEXEC)};
    is_confined = is_confined &&
                  syscall(SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
    close(rule.parent_fd);
  }
  is_confined = is_confined && prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
                syscall(SYS_landlock_restrict_self, rules, 0) == 0;
  close(rules);
  if (!is_confined) {
    throw Error("the system has Landlock, and did not confine a process to " +
                folders.front().string());
  }
}

}  // namespace

// Landlock binds the calling thread and its children for good, so that thread is a new one.
int spawn_confined(const std::vector<fs::path>& folders, bool has_network,
                   const std::function<int()>& spawn) {
  const auto confine_and_spawn = [&] {
    confine_this_thread(folders, has_network);
    return spawn();
  };
  return std::async(std::launch::async, confine_and_spawn).get();
}

}  // namespace gdparity::inline base
#else
int gdparity::base::spawn_confined(const std::vector<fs::path>& /*folders*/, bool /*has_network*/,
                                   const std::function<int()>& spawn) {
  return spawn();
}
#endif
