function system = in_form_of(example, system)
%IN_FORM_OF  A model as a tf, zpk or ss, like the EXAMPLE.
if isa(example, 'tf')
    system = tf(system);
elseif isa(example, 'zpk')
    system = zpk(system);
else
    system = ss(system);
end
end
