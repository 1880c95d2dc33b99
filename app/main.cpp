#include "app/cli/commands.h"

int main(int argc, char** argv)
{
    QStringList arguments;
    for (int at = 0; at < argc; ++at)
        arguments << QString::fromLocal8Bit(argv[at]);
    return querent::cli::perform(arguments);
}
