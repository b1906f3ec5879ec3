install_man('sandtable.6', 'sandtable-cli.6')
