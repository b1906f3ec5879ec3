# `ninja sandtable-update-po` brings the catalogues up to date with the source.
catalogues = i18n.gettext(
  'sandtable',
  args: [
    '--from-code=UTF-8',
    '--add-comments=Translators',
    '--add-location=file',
    '--keyword=_',
    '--keyword=N_',
    '--keyword=C_:1c,2',
    '--keyword=NC_:1c,2',
    '--keyword=sand_ngettext:1,2',
    '--keyword=SAND_COUNTED:1,2',
    '--keyword=SAND_SENSE:1c,2',
  ],
)[0]
