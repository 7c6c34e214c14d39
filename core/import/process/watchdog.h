#pragma once

#include <cstdint>
#include <optional>

// The limit on a reader's time, as an alarm that ends its process. Until it is started, the other two do nothing.
namespace hullwalk {

/// With no limit given, the reader has some seconds to begin with.
void startWatchdog(std::optional<double> seconds);

/// Gives the reader the time for this many more bytes.
void allowTimeFor(std::uint64_t bytes);

/// Leaves the reader at least the time that it began with.
void renewTime();

}  // namespace hullwalk
