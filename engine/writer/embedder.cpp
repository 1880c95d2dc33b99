#include "engine/writer/embedder.h"

#include "engine/core/bundled.h"
#include "engine/core/words.h"
#include "engine/writer/embedding_files.h"
#include "engine/writer/vectors/nearest.h"

#include <QCache>
#include <QFile>
#include <QLibrary>

#define ORT_API_MANUAL_INIT
#include <onnxruntime_cxx_api.h>

#include <array>
#include <mutex>
#include <numeric>

namespace querent::writer {
namespace {

constexpr int vectorWidth = 384;
constexpr std::size_t mostWordPieces = 96;
/// A text takes about a millisecond, so this bounds the wait for the first question.
constexpr qsizetype mostTextsEmbedded = 2'000;
constexpr qsizetype mostTextsRemembered = 10'000;

using Embedding = std::array<float, vectorWidth>;

/// The texts are too short to share out, and a local model may need the other cores.
Ort::SessionOptions singleThreaded()
{
    Ort::SessionOptions options;
    options.SetIntraOpNumThreads(1);
    return options;
}

class Embedder {
public:
    Embedder(const QString& networkFile, const QString& vocabularyFile)
        : m_session(m_environment, QFile::encodeName(networkFile).constData(), singleThreaded())
    {
        m_environment.DisableTelemetryEvents();
        QFile vocabulary(vocabularyFile);
        vocabulary.open(QIODevice::ReadOnly);
        for (std::int64_t id = 0; !vocabulary.atEnd(); ++id)
            m_pieces.insert(QString::fromUtf8(vocabulary.readLine().trimmed()), id);
    }

    /// One after another, each of length 1.
    std::vector<float> embed(const QStringList& texts)
    {
        std::vector<float> vectors;
        for (const QString& text : texts) {
            if (!m_known.contains(text))
                m_known.insert(text, new Embedding(infer(text)));
            std::ranges::copy(*m_known[text], std::back_inserter(vectors));
        }
        return vectors;
    }

private:
    /// WordPiece: each word as the longest known pieces that spell it.
    std::vector<std::int64_t> piecesOf(const QString& text) const
    {
        std::vector<std::int64_t> ids{m_pieces["[CLS]"]};
        for (QString rest : splitName(text)) {
            for (QString mark; !rest.isEmpty() && ids.size() < mostWordPieces; mark = "##") {
                qsizetype length = rest.size();
                while (length > 1 && !m_pieces.contains(mark + rest.left(length)))
                    --length;
                ids.push_back(m_pieces.value(mark + rest.left(length), m_pieces["[UNK]"]));
                rest.remove(0, length);
            }
        }
        ids.push_back(m_pieces["[SEP]"]);
        return ids;
    }

    Embedding infer(const QString& text)
    {
        std::vector<std::int64_t> ids = piecesOf(text);
        std::vector<std::int64_t> attended(ids.size(), 1);
        std::vector<std::int64_t> segments(ids.size(), 0);
        const std::array<std::int64_t, 2> shape{1, std::ssize(ids)};
        const auto memory = Ort::MemoryInfo::CreateCpu(OrtArenaAllocator, OrtMemTypeDefault);
        const auto tensor = [&](std::vector<std::int64_t>& values) {
            return Ort::Value::CreateTensor(memory, values.data(), values.size(), shape.data(), shape.size());
        };
        const std::array inputs{tensor(ids), tensor(attended), tensor(segments)};
        const std::array inputNames{"input_ids", "attention_mask", "token_type_ids"};
        const char* outputName = "last_hidden_state";
        const auto outputs =
            m_session.Run(Ort::RunOptions(), inputNames.data(), inputs.data(), inputs.size(), &outputName, 1);

        Embedding sum{};
        const auto* states = outputs[0].GetTensorData<float>();
        for (std::size_t at = 0; at < ids.size() * vectorWidth; ++at)
            sum[at % vectorWidth] += states[at];
        const float length = std::sqrt(std::inner_product(sum.begin(), sum.end(), sum.begin(), 0.0F));
        for (float& part : sum)
            part /= length;
        return sum;
    }

    Ort::Env m_environment{ORT_LOGGING_LEVEL_ERROR};
    Ort::Session m_session;
    QHash<QString, std::int64_t> m_pieces;
    QCache<QString, Embedding> m_known{mostTextsRemembered};
};

/// Never destroyed, because ONNX Runtime's own statics may go first at exit.
Embedder* loadEmbedder()
{
    const auto apiBase = reinterpret_cast<decltype(&OrtGetApiBase)>(
        QLibrary::resolve(bundledFile(QUERENT_ONNXRUNTIME_LIBRARY), "OrtGetApiBase"));
    const OrtApi* api = apiBase ? apiBase()->GetApi(ORT_API_VERSION) : nullptr;
    if (!api)
        return nullptr;
    Ort::InitApi(api);
    try {
        return new Embedder(downloadedPath(embeddingFiles()[0]), downloadedPath(embeddingFiles()[1]));
    } catch (const Ort::Exception& failure) {
        qWarning("The embedding model cannot be loaded: %s", failure.what());
        return nullptr;
    }
}

} // namespace

std::vector<std::vector<Neighbour>> nearestInMeaning(const QStringList& queries, const QStringList& texts,
                                                     std::size_t most)
{
    std::vector<std::vector<Neighbour>> found(queries.size());
    if (queries.isEmpty() || texts.isEmpty() || !std::ranges::all_of(embeddingFiles(), isDownloaded))
        return found;
    static Embedder* const embedder = loadEmbedder();
    static const auto nearest = reinterpret_cast<decltype(&querentNearest)>(
        QLibrary::resolve(bundledFile(QUERENT_VECTORS_LIBRARY), "querentNearest"));
    if (!embedder || !nearest)
        return found;

    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    std::vector<std::int64_t> places(most * queries.size());
    std::vector<float> products(places.size());
    nearest(vectorWidth, embedder->embed(texts.mid(0, mostTextsEmbedded)), embedder->embed(queries), places,
            products);
    for (std::size_t at = 0; at < places.size(); ++at) {
        if (places[at] >= 0)
            found[at / most].push_back({int(places[at]), products[at]});
    }
    return found;
}

} // namespace querent::writer
