#include "formats/file_lock.hpp"

#include <boost/interprocess/sync/file_lock.hpp>
#include <fstream>

namespace gdparity {
namespace {

struct SystemLock : FileLock {
  boost::interprocess::file_lock lock;
};

}  // namespace

std::unique_ptr<FileLock> FileLock::try_to_take(const fs::path& file) {
  fs::create_directories(file.parent_path());
  if (!std::ofstream(file, std::ios::app)) {
    throw Error({file.string()}, "cannot write it", "Check the folder's permissions.");
  }
  auto taken = std::make_unique<SystemLock>();
  taken->lock = boost::interprocess::file_lock(file.string().c_str());
  return taken->lock.try_lock() ? std::move(taken) : nullptr;
}

}  // namespace gdparity
