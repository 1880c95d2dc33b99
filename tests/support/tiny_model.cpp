#include "tests/support/tiny_model.h"

#include "tests/support/test.h"

#include <QProcess>
#include <QStandardPaths>

namespace querent::test {

QString tinyModelFile()
{
    QString file = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation)
                   + "/querent-tests/smollm2-135m.gguf";
    const QString quantize = QFileInfo(QUERENT_LLAMA_SERVER).dir().filePath("llama-quantize");
    if (!QFileInfo::exists(file)
        && QProcess::execute(projectPath("tests/support/make_test_model.py"), {quantize, file}) != 0)
        qFatal("the test model could not be made");
    return file;
}

void placeTinyModelAs(const QString& path, qint64 bytes)
{
    if (!QDir().mkpath(QFileInfo(path).path()) || !QFile::copy(tinyModelFile(), path)
        || !QFile::resize(path, bytes))
        qFatal("the test model could not be copied");
}

} // namespace querent::test
