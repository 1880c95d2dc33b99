#include "engine/models/local/offered_models.h"

#include "engine/core/tr.h"

namespace querent {

const std::vector<OfferedModel>& offeredModels()
{
    static const std::vector<OfferedModel> offered{
        {.name = "qwen2.5-coder-1.5b",
         .title = "Qwen2.5-Coder 1.5B",
         .description = Tr::tr("The quickest; for any laptop"),
         .licence = "Apache-2.0",
         .file = {"Qwen/Qwen2.5-Coder-1.5B-Instruct-GGUF", "qwen2.5-coder-1.5b-instruct-q4_k_m.gguf",
                  1'117'320'768, "cc324af070c2ecbfd324a30884d2f951a7ff756aba85cb811a6ec436933bb046",
                  "f86cb2c1fa58255f8052cc32aeede1b7482d4361"}},
        {.name = "qwen3-4b",
         .title = "Qwen3 4B",
         .description = Tr::tr("Can explore the data with tools; for 8 GB of memory"),
         .licence = "Apache-2.0",
         .file = {"Qwen/Qwen3-4B-GGUF", "Qwen3-4B-Q4_K_M.gguf", 2'497'280'256,
                  "7485fe6f11af29433bc51cab58009521f205840f5b4ae3a32fa7f92e8534fdf5",
                  "a9a60d009fa7ff9606305047c2bf77ac25dbec49"},
         .callsTools = true},
        {.name = "qwen2.5-coder-7b",
         .title = "Qwen2.5-Coder 7B",
         .description = Tr::tr("For hard SQL; for 16 GB of memory and many cores"),
         .licence = "Apache-2.0",
         .file = {"Qwen/Qwen2.5-Coder-7B-Instruct-GGUF", "qwen2.5-coder-7b-instruct-q4_k_m.gguf",
                  4'683'073'536, "509287f78cb4d4cf6b3843734733b914b2c158e43e22a7f4bf5e963800894d3c",
                  "13fb94bfda8c8cf22497dc57b78f391a9acb426a"}},
    };
    return offered;
}

Result<const OfferedModel*> offeredModelNamed(const QString& name)
{
    QStringList names;
    for (const OfferedModel& model : offeredModels()) {
        if (name == model.name || name == "local:" + model.name)
            return &model;
        names << model.name;
    }
    return Error{
        Tr::tr("“%1” is not a model that Querent offers. It offers %2.").arg(name, names.join(", "))};
}

} // namespace querent
