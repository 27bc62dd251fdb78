site_name: jantrick
site_description: A rules engine for the card game Jantrick
use_directory_urls: false # so that site/ opens without a server
extra_css: [manual.css]
theme:
  name: material
  font: false # no fonts from outside
  features: [navigation.sections, content.code.copy]
  palette:
    - { media: "(prefers-color-scheme: light)", scheme: default, primary: teal }
    - { media: "(prefers-color-scheme: dark)", scheme: slate, primary: teal }
nav:
  - Home: index.md
  - Play it:
      - Rules: rules.md
      - House rules: house-rules.md
      - In the terminal: play.md
      - In the browser: web.md
      - At a real table: disputes.md
      - Reviewing a game: review.md
  - Embed it:
      - Playing a match: tutorial.md
      - Embedding: embedding.md
      - Bots: bots.md
      - Training: adapters.md
      - Testing your code: testing.md
      - Auditing a port: audit.md
  - Study it:
      - Proving a claim: claims.md
      - Readings: interpretations.md
      - Simulation: simulation.md
      - Solving a deal: analysis.md
  - Reference:
      - API: api.md
      - Command line: cli.md
      - Formats: formats.md
      - Records: records.md
      - Changelog: changelog.md
  - How it is built:
      - Architecture: architecture.md
      - Assurance: assurance.md
      - Performance: performance.md
validation: { omitted_files: warn, unrecognized_links: warn, anchors: warn }
markdown_extensions: [pymdownx.highlight, pymdownx.superfences, { toc: { permalink: true, toc_depth: 3 } }]
plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [src]
          options:
            filters: public
            heading_level: 3
            inherited_members: true
            members_order: source
            separate_signature: true
            show_bases: false
            show_root_full_path: false
            show_root_heading: true
            show_signature_annotations: true
            show_source: false
