#include "widgets/models/hosted_card.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace querent {
namespace {

/// What is missing, in terms of this card where it can be entered here.
Status readiness(const ModelService& service)
{
    const ServiceStatus status = statusOf(service);
    if (status.missing.isEmpty())
        return Done();
    if (status.address.isEmpty())
        return Error{HostedCard::tr("Enter the service's address first.")};
    if (service.needsKey && status.keyVariable.isEmpty() && !status.keyInKeychain)
        return Error{HostedCard::tr("Enter the service's key first.")};
    return Error{status.missing};
}

} // namespace

HostedCard::HostedCard()
    : m_service(ui::named(new QComboBox, "service")), m_address(ui::named(new QLineEdit, "serviceAddress")),
      m_key(ui::named(new QLineEdit, "serviceKey")),
      m_forgetKey(ui::named(ui::button(tr("Forget the key"), "quiet"), "forgetKey")),
      m_model(ui::named(new QComboBox, "serviceModel")),
      m_list(ui::named(ui::button(tr("List models")), "listModels")),
      m_test(ui::named(ui::button(tr("Test")), "testConnection")),
      m_use(useButton([this](ModelUse use) { saveThen([this, use] { emit chosen(modelName(), use); }); })),
      m_message(ui::named(new ui::Banner, "serviceMessage"))
{
    for (const ModelService& known : modelServices())
        m_service->addItem(known.title, known.key);
    m_use->setObjectName("useHosted");
    m_key->setEchoMode(QLineEdit::Password);
    m_model->setEditable(true);
    m_model->setInsertPolicy(QComboBox::NoInsert);
    m_model->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_model->lineEdit()->setPlaceholderText(tr("List the models, or type a name"));
    QFormLayout* fields = ui::form(
        {{tr("Service"), m_service}, {tr("Address"), m_address}, {tr("Key"), m_key}, {tr("Model"), m_model}});
    fillModelCard(
        this, tr("Hosted"),
        tr("Gets questions and the names of tables and columns, but no values unless shared."),
        ui::column({fields, ui::row({m_forgetKey, ui::Stretch{}, m_list, m_test, m_use}), m_message}, 12));

    connect(m_service, &QComboBox::currentIndexChanged, this, &HostedCard::showService);
    connect(m_model, &QComboBox::currentTextChanged, this, &HostedCard::enableButtons);
    connect(m_forgetKey, &QPushButton::clicked, this, &HostedCard::forgetKey);
    const auto saveAndList = [this] { saveThen([this] { listModels(); }); };
    connect(m_list, &QPushButton::clicked, this, saveAndList);
    connect(m_key, &QLineEdit::returnPressed, this, saveAndList);
    connect(m_address, &QLineEdit::returnPressed, this, saveAndList);
    connect(m_test, &QPushButton::clicked, this,
            [this] { saveThen([this] { testModels({modelName()}, m_work, m_message); }); });
    showService();
}

const ModelService& HostedCard::service() const
{
    return modelServices().at(m_service->currentIndex());
}

QString HostedCard::modelName() const
{
    return service().key + ':' + m_model->currentText().trimmed();
}

void HostedCard::showService()
{
    m_work.abandon();
    m_model->clear();
    m_message->say({});
    showConnection();
    enableButtons();
}

void HostedCard::showConnection()
{
    const ServiceStatus status = statusOf(service());
    const bool editable = service().addressIsASetting && !status.addressFromEnvironment;
    m_address->setText(editable ? status.address : status.shownAddress());
    m_address->setPlaceholderText("https://…");
    m_address->setEnabled(editable);
    m_address->setToolTip(status.addressFromEnvironment ? tr("Set by %1").arg(service().addressVariable)
                                                        : QString());
    m_key->clear();
    if (!status.keyVariable.isEmpty())
        m_key->setPlaceholderText(tr("Taken from %1").arg(status.keyVariable));
    else if (status.keyInKeychain)
        m_key->setPlaceholderText(tr("Stored in the system keychain"));
    else
        m_key->setPlaceholderText(service().needsKey ? tr("Goes into the system keychain")
                                                     : tr("Only if it needs one"));
    m_key->setEnabled(!service().keyVariables.contains(status.keyVariable));
    m_forgetKey->setVisible(status.keyInKeychain);
}

void HostedCard::enableButtons()
{
    const bool named = !m_model->currentText().trimmed().isEmpty();
    m_test->setEnabled(named);
    m_use->setEnabled(named);
}

void HostedCard::saveThen(const std::function<void()>& next)
{
    const QString address = m_address->text().trimmed();
    const bool moved = m_address->isEnabled() && address != statusOf(service()).address;
    m_work.start(
        [&service = service(), address, moved, key = m_key->text().trimmed()](const Job::Run& run) -> Status {
            if (Status stored = moved ? storeServiceAddress(service, address, run.stop) : Done(); !stored)
                return stored;
            if (Status stored = key.isEmpty() ? Done() : storeServiceKey(service, key, run.stop); !stored)
                return stored;
            return readiness(service);
        },
        [this, next](const Status& stored) { afterStoring(stored, next); });
}

void HostedCard::afterStoring(const Status& stored, const std::function<void()>& next)
{
    m_message->say(stored ? QString() : stored.error().message);
    if (stored) {
        showConnection();
        next();
    }
}

void HostedCard::forgetKey()
{
    m_work.start(
        [&service = service()](const Job::Run& run) { return storeServiceKey(service, {}, run.stop); },
        [this](const Status& stored) { afterStoring(stored, [] {}); });
}

void HostedCard::listModels()
{
    m_message->say(tr("Asking for its models…"), ui::Banner::Tone::Note);
    m_work.start(
        [&service = service()](const Job::Run& run) { return querent::listModels(service, run.stop); },
        [this](const Result<QStringList>& ids) {
            if (!ids) {
                m_message->say(ids.error().message);
                return;
            }
            const QString typed = m_model->currentText();
            m_model->clear();
            m_model->addItems(*ids);
            m_model->setCurrentIndex(m_model->findText(typed));
            m_model->setEditText(typed);
            m_message->say(tr("Connected. Models to choose from: %1.").arg(ids->size()),
                           ui::Banner::Tone::Note);
        });
}

} // namespace querent
