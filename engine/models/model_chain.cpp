#include "engine/models/model_chain.h"

namespace querent {

Result<ModelChain> modelsFor(const QString& choice, ModelJob /*job*/)
{
    ModelChain chain;
    for (const QString& name : choice.split(',', Qt::SkipEmptyParts)) {
        const auto model = modelNamed(name.trimmed());
        if (!model)
            return model.error();
        if (*model)
            chain.push_back(*model);
    }
    return chain;
}

} // namespace querent
