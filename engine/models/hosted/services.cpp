#include "engine/models/hosted/services.h"

#include "engine/core/tr.h"
#include "engine/models/hosted/access.h"
#include "engine/models/wire/client.h"

namespace querent {

const std::vector<ModelService>& modelServices()
{
    using namespace models;
    static const std::vector<ModelService> services{
        {.key = "openai",
         .title = "OpenAI",
         .wire = &openAiWire(),
         .usualAddress = "https://api.openai.com/v1",
         .addressVariable = "OPENAI_BASE_URL",
         .keyVariables = {"OPENAI_API_KEY"},
         .takesSchemaBesideTools = true},
        {.key = "anthropic",
         .title = "Anthropic",
         .wire = &anthropicWire(),
         .usualAddress = "https://api.anthropic.com",
         .addressVariable = "ANTHROPIC_BASE_URL",
         .keyVariables = {"ANTHROPIC_API_KEY"},
         .takesSchemaBesideTools = true},
        {.key = "gemini",
         .title = "Google Gemini",
         .wire = &geminiWire(),
         .usualAddress = "https://generativelanguage.googleapis.com",
         .addressVariable = "GOOGLE_GEMINI_BASE_URL",
         .keyVariables = {"GEMINI_API_KEY", "GOOGLE_API_KEY"}},
        {.key = "groq",
         .title = "Groq",
         .wire = &openAiWire(),
         .usualAddress = "https://api.groq.com/openai/v1",
         .addressVariable = "QUERENT_GROQ_URL",
         .keyVariables = {"GROQ_API_KEY"}},
        {.key = "azure",
         .title = "Azure OpenAI",
         .wire = &azureWire(),
         .addressVariable = "AZURE_OPENAI_ENDPOINT",
         .keyVariables = {"AZURE_OPENAI_API_KEY"},
         .addressIsASetting = true,
         .takesSchemaBesideTools = true},
        {.key = "bedrock",
         .title = "Amazon Bedrock",
         .wire = &bedrockWire(),
         .usualAddress = "https://bedrock-runtime.us-east-1.amazonaws.com",
         .addressVariable = "AWS_ENDPOINT_URL_BEDROCK_RUNTIME",
         .keyVariables = {"AWS_BEARER_TOKEN_BEDROCK"},
         .addressIsASetting = true},
        {.key = "ollama",
         .title = "Ollama",
         .wire = &ollamaWire(),
         .usualAddress = "http://localhost:11434",
         .addressVariable = "OLLAMA_HOST",
         .keyVariables = {"OLLAMA_API_KEY"},
         .needsKey = false,
         .addressIsASetting = true,
         .contextTokens = 16'384},
        {.key = "compatible",
         .title = Tr::tr("OpenAI-compatible"),
         .wire = &openAiWire(),
         .addressVariable = "QUERENT_COMPATIBLE_URL",
         .keyVariables = {"QUERENT_COMPATIBLE_KEY"},
         .needsKey = false,
         .addressIsASetting = true,
         .contextTokens = 16'384},
    };
    return services;
}

Result<const ModelService*> modelServiceNamed(const QString& key)
{
    QStringList keys;
    for (const ModelService& service : modelServices()) {
        if (service.key == key)
            return &service;
        keys << service.key;
    }
    return Error{Tr::tr("“%1” is not a service that Querent knows. It knows %2.").arg(key, keys.join(", "))};
}

Result<QStringList> listModels(const ModelService& service, const std::stop_token& stop)
{
    const auto endpoint = models::endpointOf(service, stop);
    return endpoint ? models::modelIds(*endpoint, stop) : endpoint.error();
}

} // namespace querent
