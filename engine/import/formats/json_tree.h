#pragma once

#include "engine/import/formats/text_file.h"

namespace querent::files {

/// A JSON value whose numbers keep their spelling, so that no digit is lost.
struct JsonNode {
    enum class Kind { Null, Flag, Number, Text, Array, Object };

    Kind kind = Kind::Null;
    /// Its name within an object.
    std::string key;
    std::string text;
    std::vector<JsonNode> children;

    bool nested() const { return kind == Kind::Array || kind == Kind::Object; }
    /// As compact JSON.
    std::string dump() const;
};

/// Offered each element of an array that lies within nothing but objects, with the keys that lead to it.
/// One that it takes is not kept in the tree, so that a long list is never held whole.
using JsonElementTaker = std::function<bool(const std::string& path, const JsonNode& element)>;

/// Hands over each document of a text in turn.
Status parseJson(const TextFile& text, const JsonElementTaker& takeElement,
                 const std::function<void(JsonNode)>& takeDocument, const Job& job);

} // namespace querent::files
