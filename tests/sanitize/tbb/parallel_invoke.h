#pragma once

#include "tests/sanitize/tbb/parallel_for.h"
