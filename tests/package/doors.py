"""A contract for import-linter: a package's modules are imported only from inside it."""

from importlinter import Contract, ContractCheck, fields, output


class Doors(Contract):
    open_modules = fields.SetField(subfield=fields.StringField())

    def check(self, graph, verbose):
        def is_inside(importer, package):
            return f"{importer}.".startswith(f"{package}.")

        past = [
            f"{importer} -> {module}"
            for module in sorted(graph.modules - self.open_modules)
            for importer in sorted(graph.find_modules_that_directly_import(module))
            if "." in module and not is_inside(importer, module.rpartition(".")[0])
        ]
        return ContractCheck(kept=not past, metadata={"past": past})

    def render_broken_contract(self, check):
        for line in check.metadata["past"]:
            output.print_error(line)
