#pragma once

#include "engine/import/job.h"

struct zip;

namespace querent::files {

/// An element's start. Names are without their namespace prefix.
struct XmlElement {
    std::string_view name;
    const char** attributes;

    /// Empty where there is no such attribute.
    std::string_view operator[](std::string_view attribute) const;
    std::size_t number(std::string_view attribute) const;
    bool flag(std::string_view attribute) const
    {
        return (*this)[attribute] == "1" || (*this)[attribute] == "true";
    }
};

class XmlReader {
public:
    virtual ~XmlReader() = default;

    virtual void start(const XmlElement& element) = 0;
    virtual void end(std::string_view /*name*/) {}
    virtual bool done() const { return false; }

    /// While this is set, the document's text is appended to it.
    std::string* text = nullptr;
};

/// A zip file of XML documents.
class XmlPackage {
public:
    static Result<XmlPackage> open(const QString& path);

    bool has(const QString& name) const;
    Status read(const QString& name, XmlReader& reader, const Job& job) const;
    /// For documents of which only attributes matter.
    Status readElements(const QString& name, const std::function<void(const XmlElement&)>& start,
                        const Job& job) const;

private:
    explicit XmlPackage(std::shared_ptr<zip> archive) : m_archive(std::move(archive)) {}

    std::shared_ptr<zip> m_archive;
};

} // namespace querent::files
