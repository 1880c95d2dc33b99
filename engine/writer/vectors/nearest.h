#pragma once

#include <cstdint>
#include <span>

/// Finds, for each query, the stored vectors with the greatest inner products. `places` and `products` hold
/// the same number for each query, best first. This is all that the module offers.
extern "C" void querentNearest(int width, std::span<const float> stored, std::span<const float> queries,
                               std::span<std::int64_t> places, std::span<float> products);
