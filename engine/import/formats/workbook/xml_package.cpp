#include "engine/import/formats/workbook/xml_package.h"

#include "engine/import/formats/workbook/workbook.h"
#include "engine/import/limits.h"
#include "engine/sources/results.h"

#include <QFileInfo>

#include <charconv>
#include <expat.h>
#include <zip.h>

namespace querent::files {
namespace {

std::string_view localName(const char* name)
{
    const char* start = name;
    for (; *name; ++name)
        start = *name == ':' ? name + 1 : start;
    return {start, name};
}

class XmlParser {
public:
    explicit XmlParser(XmlReader& reader)
        : m_reader(reader), m_parser(XML_ParserCreate(nullptr), XML_ParserFree)
    {
        static constexpr auto self = [](void* data) -> XmlParser& { return *static_cast<XmlParser*>(data); };
        XML_SetUserData(m_parser.get(), this);
        XML_SetElementHandler(
            m_parser.get(),
            [](void* data, const char* name, const char** attributes) {
                self(data).start({localName(name), attributes});
            },
            [](void* data, const char* name) { self(data).end(localName(name)); });
        XML_SetCharacterDataHandler(m_parser.get(), [](void* data, const char* text, int size) {
            self(data).append({text, static_cast<std::size_t>(size)});
        });
        // No workbook declares entities.
        XML_SetStartDoctypeDeclHandler(m_parser.get(), [](void* data, const char*, const char*, const char*,
                                                          int) { self(data).refuse(damagedWorkbook()); });
    }

    Status parse(zip_file_t* file, zip_uint64_t size, const Job& job)
    {
        constexpr int step = 1 << 18;
        for (zip_uint64_t done = 0; !m_reader.done();) {
            void* buffer = XML_GetBuffer(m_parser.get(), step);
            const zip_int64_t count = buffer ? zip_fread(file, buffer, step) : -1;
            done += count;
            if (count < 0 || done > size
                || XML_ParseBuffer(m_parser.get(), static_cast<int>(count), count == 0) != XML_STATUS_OK)
                return m_refusal;
            if (job.cancelled())
                return cancelledError();
            if (count == 0)
                break;
            job.report(static_cast<double>(done) / static_cast<double>(size));
        }
        return Done();
    }

private:
    void start(const XmlElement& element)
    {
        if (++m_depth > limits::nesting)
            refuse(nestingRefusal());
        m_reader.start(element);
    }

    void end(std::string_view name)
    {
        --m_depth;
        m_reader.end(name);
    }

    /// One byte past the limit is enough for the grid to refuse the cell.
    void append(std::string_view text) const
    {
        if (m_reader.text && m_reader.text->size() <= limits::cellBytes)
            m_reader.text->append(text);
    }

    void refuse(Error error)
    {
        m_refusal = std::move(error);
        XML_StopParser(m_parser.get(), XML_FALSE);
    }

    XmlReader& m_reader;
    std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> m_parser;
    std::size_t m_depth = 0;
    Error m_refusal = damagedWorkbook();
};

} // namespace

std::string_view XmlElement::operator[](std::string_view attribute) const
{
    for (const char** pair = attributes; *pair; pair += 2) {
        if (localName(*pair) == attribute)
            return pair[1];
    }
    return {};
}

std::size_t XmlElement::number(std::string_view attribute) const
{
    const std::string_view text = (*this)[attribute];
    std::size_t value = 0;
    std::from_chars(text.begin(), text.end(), value);
    return value;
}

Result<XmlPackage> XmlPackage::open(const QString& path)
{
    zip_t* opened = zip_open(QFile::encodeName(path).constData(), ZIP_RDONLY, nullptr);
    if (!opened)
        return damagedWorkbook();
    const std::shared_ptr<zip> archive(opened, zip_discard);
    std::int64_t unzipped = 0;
    for (zip_int64_t index = 0; index < zip_get_num_entries(opened, 0); ++index) {
        zip_stat_t entry{};
        zip_stat_index(opened, index, 0, &entry);
        unzipped += static_cast<std::int64_t>(std::min<zip_uint64_t>(entry.size, limits::unzippedBytes + 1));
    }
    if (!limits::mayUnzip(QFileInfo(path).size(), unzipped))
        return unzipRefusal();
    return XmlPackage(archive);
}

bool XmlPackage::has(const QString& name) const
{
    return zip_name_locate(m_archive.get(), name.toUtf8().constData(), ZIP_FL_NOCASE) >= 0;
}

Status XmlPackage::read(const QString& name, XmlReader& reader, const Job& job) const
{
    zip_stat_t entry{};
    if (zip_stat(m_archive.get(), name.toUtf8().constData(), ZIP_FL_NOCASE, &entry) != 0)
        return damagedWorkbook();
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
        zip_fopen_index(m_archive.get(), entry.index, 0), zip_fclose);
    return file ? XmlParser(reader).parse(file.get(), entry.size, job) : damagedWorkbook();
}

Status XmlPackage::readElements(const QString& name, const std::function<void(const XmlElement&)>& start,
                                const Job& job) const
{
    struct Reader : XmlReader {
        void start(const XmlElement& element) override { handle(element); }
        std::function<void(const XmlElement&)> handle;
    } reader;
    reader.handle = start;
    return read(name, reader, job);
}

} // namespace querent::files
