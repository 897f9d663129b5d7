#include <algorithm>
#include <atomic>
#include <thread>

#include "base/workers.hpp"
#include "compare/c_library.hpp"
#include "files/dump_tally.hpp"

namespace gdparity::compare {
namespace {

/// Reading is done in turns, so more threads than this only wait.
constexpr std::size_t kMostThreads = 8;

/// Each thread reads a block of both dumps and compares them while they are in its own cache.
class SharedWork {
 public:
  SharedWork(DumpBlocks& reference, DumpBlocks& actual, DumpTally& tally)
      : reference_(reference), actual_(actual), tally_(tally) {}

  void run() {
    if (BlockPair first; do_block(first) && !reference_.at_end()) {
      side_by_side(std::min(core_count(), kMostThreads), [this](std::size_t /*worker*/) {
        for (BlockPair pair; do_block(pair);) {
        }
      });
    }
    if (failure_) {
      std::rethrow_exception(failure_);
    }
  }

 private:
  /// A stage through which the blocks go one at a time, in the order of the files.
  class Turnstile {
   public:
    /// Runs `work` unless an earlier stage failed, and notes its failure.
    void pass(std::uint32_t ticket, std::exception_ptr& failure, const auto& work) {
      // A turn comes sooner than a sleeping thread wakes.
      for (int spins = 0; spins < 200 && turn_ != ticket; ++spins) {
        std::this_thread::yield();
      }
      for (std::uint32_t turn = turn_; turn != ticket; turn = turn_) {
        turn_.wait(turn);
      }
      attempt(failure, work);
      ++turn_;
      turn_.notify_all();
    }

   private:
    std::atomic<std::uint32_t> turn_ = 0;
  };

  static void attempt(std::exception_ptr& failure, const auto& work) {
    try {
      if (!failure) {
        work();
      }
    } catch (...) {
      failure = std::current_exception();
    }
  }

  bool do_block(BlockPair& pair) {
    const std::uint32_t ticket = tickets_++;
    std::exception_ptr failure;
    read_reference_.pass(ticket, failure, [&] { reference_.read(pair.reference); });
    read_actual_.pass(ticket, failure, [&] { actual_.read(pair.actual, pair.reference.cases); });
    attempt(failure, [&] { tally_.compare(pair); });
    std::exception_ptr late_failure;
    bool goes_on = false;
    add_up_.pass(ticket, late_failure, [&] {
      if (!failure_) {
        attempt(failure, [&] { tally_.add(pair); });
        failure_ = failure;
      }
      goes_on = !failure_ && pair.reference.cases > 0;
    });
    return goes_on;
  }

  DumpBlocks& reference_;
  DumpBlocks& actual_;
  DumpTally& tally_;
  std::atomic<std::uint32_t> tickets_ = 0;
  Turnstile read_reference_;
  Turnstile read_actual_;
  Turnstile add_up_;
  /// The first in the order of the files.
  std::exception_ptr failure_;
};

Array inputs_of(const DumpBlock& one_case) {
  std::string_view text = one_case.text;
  return one_case.parse(take_filled_line(text)).in;
}

/// Goes case by case until the longer dump's surplus is found: the cases with other inputs.
void take_surplus(DumpBlocks& reference, DumpBlocks& actual, DumpTally& tally) {
  const bool are_missing = reference.header().cases > actual.header().cases;
  const auto [fewer, more] = std::minmax(reference.header().cases, actual.header().cases);
  BlockPair pair;
  DumpBlock& longer = are_missing ? pair.reference : pair.actual;
  DumpBlock& shorter = are_missing ? pair.actual : pair.reference;
  for (std::size_t surplus = more - fewer; surplus > 0;) {
    reference.read(pair.reference, 1);
    actual.read(pair.actual, 1);
    while (surplus > 0 && (shorter.cases == 0 || (longer.text != shorter.text &&
                                                  !same(inputs_of(longer), inputs_of(shorter))))) {
      tally.add_unpaired(longer, are_missing);
      --surplus;
      (are_missing ? reference : actual).read(longer, 1);
    }
    tally.compare(pair);
    tally.add(pair);
  }
}

}  // namespace

FileComparison compare_dumps(InputFile reference_file, InputFile actual_file,
                             const Leniency& leniency) {
  DumpBlocks reference(std::move(reference_file));
  DumpBlocks actual(std::move(actual_file));
  const DumpHeader& header = reference.header();
  DumpTally tally(header, leniency);
  take_surplus(reference, actual, tally);
  SharedWork(reference, actual, tally).run();
  FileComparison result = std::move(tally).finish();

  if (header.probe != actual.header().probe) {
    leniency.doubt_title(fmt::format("these are dumps of two probes, {} and {}", header.probe,
                                     actual.header().probe),
                         result);
  }
  if (header.rules.numbers_by_value) {
    result.notes.emplace_back("the reference's header has numbers compared by value");
  }
  if (header.rules.ignore_order) {
    result.notes.emplace_back("the reference's header has a Dictionary's order ignored");
  }
  suspect_c_library(header.source, actual.header().source, result);
  return result;
}

}  // namespace gdparity::compare
