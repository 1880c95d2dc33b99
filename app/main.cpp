#include "app/cli/commands.h"
#include "engine/core/heap.h"

int main(int argc, char** argv)
{
    querent::growHeapInLargeSteps();
    QStringList arguments;
    for (int at = 0; at < argc; ++at)
        arguments << QString::fromLocal8Bit(argv[at]);
    return querent::cli::perform(arguments);
}
