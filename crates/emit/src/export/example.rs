//! A `main` that calls the library once, for the user to start from.

use fauve_ir::Type;

use super::{Export, Parameter};
use crate::c;

pub const FILE: &str = "example-main.c";

impl Export<'_> {
    pub fn example(&self) -> String {
        let (prefix, context, no_heap) = (self.prefix(), &self.context, self.unit.options.no_heap);
        let (mut lines, mut arguments, mut endings) = (Vec::new(), vec![context.clone()], Vec::new());
        for group in self.groups() {
            let first = &group[0];
            if let (Some(ty), Some(owner)) = (self.struct_type(group), &first.owner) {
                lines.push(format!("static {ty} {owner};"));
                arguments.push(format!("&{owner}"));
            } else {
                lines.push(format!("static {};", first.declaration(prefix)));
                arguments.push(format!("{}{}", if first.is_by_address() { "&" } else { "" }, first.name));
            }
            let inputs = group.iter().filter(|input| !input.is_output);
            lines.extend(
                inputs.flat_map(Parameter::fixed_extent_assignments).map(|line| line.replace("->", ".")),
            );
            for output in group.iter().filter(|output| output.is_output) {
                let place = output.data().replace("->", ".").replace('*', "");
                let scale = output.port.class.format().map(|format| format!(" * 0x1p{}", -format.fraction));
                let show = |place: &str| {
                    format!("printf(\"{place} = %g\\n\", (double){place}{});", scale.unwrap_or_default())
                };
                endings.extend(match (output.port.data, output.length) {
                    (Type::Buffer(_), None) => Some(format!("{prefix}_free({place});")),
                    (ty, _) if ty == Type::BOX || ty.scalar().is_complex() => None,
                    (_, None) => Some(show(&place)),
                    (_, Some(_)) => (!output.has_descriptor()).then(|| show(&format!("{place}[0]"))),
                });
            }
        }
        let error = match no_heap {
            true => format!("{context}->error_identifier"),
            false => format!("{prefix}_error_message({context})"),
        };
        lines.extend(match no_heap {
            true => [format!("static {prefix}_context {context}[1];"), format!("{prefix}_reset({context});")],
            false => [
                format!("{prefix}_context *{context} = {prefix}_open();"),
                format!("if (!{context}) return 1;"),
            ],
        });
        lines.push(format!("int {} = {}({});", self.status, self.name, arguments.join(", ")));
        lines.push(format!("if ({} != 0) puts({error});", self.status));
        lines.extend(endings);
        lines.extend((!no_heap).then(|| format!("{prefix}_close({context});")));
        let body: String = lines.iter().map(|line| c::wrap(line, "    ") + "\n").collect();
        format!(
            "/* Calls {} with inputs that are zero or empty. Give them values of your own. */\n#include <stdio.h>\n\n\
             #include \"{}.h\"\n\nint main(void)\n{{\n{body}    return {};\n}}\n",
            self.name, self.unit.options.name, self.status
        )
    }
}
