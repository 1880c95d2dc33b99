#include "engine/workspace/store/secrets.h"

#include <QProcessEnvironment>
#include <QRegularExpression>

namespace querent::store {
namespace {

/// A weaker secret, such as "postgres", may well be a word of honest questions too.
bool isDistinctive(const QString& secret)
{
    return secret.size() >= (std::ranges::any_of(secret, [](QChar c) { return c.isDigit(); }) ? 8 : 16);
}

QStringList environmentSecrets()
{
    const QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    QStringList secrets;
    for (const QString& name : environment.keys()) {
        const bool isSecret = name.endsWith(u"_KEY") || name.contains(u"_TOKEN") || name.endsWith(u"PASSWORD")
                              || name == u"MYSQL_PWD";
        if (isSecret && isDistinctive(environment.value(name)))
            secrets << environment.value(name);
    }
    return secrets;
}

} // namespace

QString withoutSecrets(QString text)
{
    static const QStringList secrets = environmentSecrets();
    for (const QString& secret : secrets)
        text.replace(secret, QStringLiteral("***"));
    if (text.contains(u"://")) {
        static const QRegularExpression password(
            R"(://[^\s:/]{0,200}:\K\S{1,500}(?=@)|[?&](?:ssl)?password=\K[^\s&]+)",
            QRegularExpression::CaseInsensitiveOption);
        text.replace(password, QStringLiteral("***"));
    }
    return text;
}

} // namespace querent::store
