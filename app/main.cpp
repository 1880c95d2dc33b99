#include "app/cli/commands.h"

int main(int argc, char** argv)
{
    QStringList arguments;
    for (int at = 0; at < argc; ++at)
        arguments << QString::fromLocal8Bit(argv[at]);
    const auto call = querent::cli::parseCall(arguments);
    return call ? querent::cli::perform(*call) : querent::cli::refuse(call.error());
}
