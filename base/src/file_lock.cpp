#include "base/file_lock.hpp"

#include <uv.h>

#ifndef _WIN32
#include <sys/file.h>
#endif

namespace gdparity::inline base {

std::unique_ptr<FileLock> FileLock::try_to_take(const fs::path& file) {
  fs::create_directories(file.parent_path());
  uv_fs_t request;
#ifdef _WIN32
  constexpr int kFlags = UV_FS_O_CREAT | UV_FS_O_RDWR | UV_FS_O_EXLOCK;
#else
  constexpr int kFlags = UV_FS_O_CREAT | UV_FS_O_RDWR;
#endif
  const uv_file opened =
      uv_fs_open(nullptr, &request, file.string().c_str(), kFlags, 0666, nullptr);
  uv_fs_req_cleanup(&request);
  if (opened < 0 && opened != UV_EBUSY) {
    throw Error({file.string()}, "cannot write it", "Check the folder's permissions.");
  }
  std::unique_ptr<FileLock> lock(opened < 0 ? nullptr : new FileLock(opened));
#ifndef _WIN32
  if (flock(opened, LOCK_EX | LOCK_NB) != 0) {
    return nullptr;
  }
#endif
  return lock;
}

FileLock::~FileLock() {
  uv_fs_t request;
  uv_fs_close(nullptr, &request, file_, nullptr);
}

}  // namespace gdparity::inline base
