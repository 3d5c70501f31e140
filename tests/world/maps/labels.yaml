label_names:
  - {label: 5, name: bar_stool}
