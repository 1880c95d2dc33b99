#include "engine/import/formats/json_tree.h"

#include "engine/core/tr.h"
#include "engine/import/limits.h"
#include "engine/sources/results.h"

#include <istream>
#include <nlohmann/json.hpp>

namespace querent::files {
namespace {

using NodeKind = JsonNode::Kind;

class TextStreamBuffer : public std::streambuf {
public:
    TextStreamBuffer(const TextFile& text, const Job& job) : m_text(text), m_job(job) {}

    const Status& status() const { return m_status; }
    std::int64_t line() const { return m_linesBefore + std::count(eback(), gptr(), '\n') + 1; }

protected:
    int_type underflow() override
    {
        if (m_offset == m_text.size() || !m_status)
            return traits_type::eof();
        m_linesBefore = line() - 1;
        m_job.report(static_cast<double>(m_offset) / static_cast<double>(m_text.size()));
        m_status = m_job.cancelled() ? cancelledError()
                                     : m_text.read(m_offset, m_offset + limits::megabyte, m_piece);
        m_offset += std::ssize(m_piece);
        setg(m_piece.data(), m_piece.data(), m_piece.data() + m_piece.size());
        return m_status ? traits_type::to_int_type(m_piece.front()) : traits_type::eof();
    }

private:
    const TextFile& m_text;
    const Job& m_job;
    std::string m_piece;
    std::int64_t m_offset = 0;
    std::int64_t m_linesBefore = 0;
    Status m_status = Done();
};

class TreeBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    explicit TreeBuilder(const JsonElementTaker& takeElement) : m_takeElement(takeElement) {}

    JsonNode document;
    bool tooDeep = false;

    bool null() override { return leaf(NodeKind::Null, {}); }
    bool boolean(bool value) override { return leaf(NodeKind::Flag, value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override
    {
        return leaf(NodeKind::Number, std::to_string(value));
    }
    bool number_unsigned(number_unsigned_t value) override
    {
        return leaf(NodeKind::Number, std::to_string(value));
    }
    bool string(string_t& text) override { return leaf(NodeKind::Text, text); }
    bool binary(binary_t&) override { return false; }
    bool start_object(std::size_t) override { return open(NodeKind::Object); }
    bool start_array(std::size_t) override { return open(NodeKind::Array); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool parse_error(std::size_t, const std::string&, const nlohmann::json::exception&) override
    {
        return false;
    }

    bool number_float(number_float_t, const string_t& spelling) override
    {
        // The parser hands it over with the decimal mark of the computer's locale.
        std::string text = spelling;
        std::ranges::replace(text, ',', '.');
        return leaf(NodeKind::Number, std::move(text));
    }

    bool key(string_t& name) override
    {
        m_key = name;
        return true;
    }

private:
    bool leaf(NodeKind kind, std::string text)
    {
        return place({kind, std::exchange(m_key, {}), std::move(text)});
    }

    bool open(NodeKind kind)
    {
        m_open.push_back({kind, std::exchange(m_key, {})});
        tooDeep = m_open.size() > limits::nesting;
        return !tooDeep;
    }

    bool close()
    {
        JsonNode node = std::move(m_open.back());
        m_open.pop_back();
        return place(std::move(node));
    }

    bool place(JsonNode node)
    {
        if (m_open.empty())
            document = std::move(node);
        else if (!isTaken(node))
            m_open.back().children.push_back(std::move(node));
        return true;
    }

    bool isTaken(const JsonNode& node) const
    {
        if (!m_takeElement || std::ranges::find(m_open, NodeKind::Array, &JsonNode::kind) != m_open.end() - 1)
            return false;
        std::string path;
        for (const JsonNode& parent : m_open)
            path += (path.empty() ? "" : ".") + parent.key;
        return m_takeElement(path, node);
    }

    const JsonElementTaker& m_takeElement;
    std::vector<JsonNode> m_open;
    std::string m_key;
};

} // namespace

std::string JsonNode::dump() const
{
    if (!nested())
        return kind == Kind::Text ? nlohmann::json(text).dump() : kind == Kind::Null ? "null" : text;
    std::string items;
    for (const JsonNode& child : children)
        items += (items.empty() ? "" : ",")
                 + (kind == Kind::Object ? nlohmann::json(child.key).dump() + ':' : "") + child.dump();
    return kind == Kind::Object ? '{' + items + '}' : '[' + items + ']';
}

Status parseJson(const TextFile& text, const JsonElementTaker& takeElement,
                 const std::function<void(JsonNode)>& takeDocument, const Job& job)
{
    TextStreamBuffer buffer(text, job);
    std::istream stream(&buffer);
    TreeBuilder builder(takeElement);
    while (!(stream >> std::ws).eof()) {
        if (nlohmann::json::sax_parse(stream, &builder, nlohmann::json::input_format_t::json, false))
            takeDocument(std::move(builder.document));
        else if (buffer.status())
            return builder.tooDeep ? nestingRefusal()
                                   : Error{Tr::tr("It is not valid JSON at line %1.").arg(buffer.line())};
    }
    return buffer.status();
}

} // namespace querent::files
