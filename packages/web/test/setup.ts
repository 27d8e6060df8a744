import { i18n } from '@lingui/core';

// Outside a production build each message carries its English, so no catalog is needed.
i18n.loadAndActivate({ locale: 'en', messages: {} });
