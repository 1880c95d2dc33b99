#include "engine/writer/embedding_files.h"

namespace querent {

const std::vector<HubFile>& embeddingFiles()
{
    static const QString repository = "Xenova/all-MiniLM-L6-v2";
    static const std::vector<HubFile> files{
        {repository, "onnx/model_quantized.onnx", 22'972'370,
         "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1"},
        {repository, "vocab.txt", 231'508,
         "07eced375cec144d27c900241f3e339478dec958f92fddbc551f295c992038a3"}};
    return files;
}

} // namespace querent
