#include "engine/writer/vectors/nearest.h"

#include <faiss/IndexFlat.h>

void querentNearest(int width, std::span<const float> stored, std::span<const float> queries,
                    std::span<std::int64_t> places, std::span<float> products)
{
    faiss::IndexFlatIP index(width);
    index.add(std::ssize(stored) / width, stored.data());
    const std::int64_t count = std::ssize(queries) / width;
    index.search(count, queries.data(), std::ssize(places) / count, products.data(), places.data());
}
