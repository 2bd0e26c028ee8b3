function w = model_frequencies(system, wanted)
%MODEL_FREQUENCIES  A column of frequencies: those WANTED, those within {LOW, HIGH}, or ones that suit the model.
if iscell(wanted)
    w = logspace(log10(wanted{1}), log10(wanted{2}), 200).';
elseif ~isempty(wanted)
    w = wanted(:);
elseif system.Ts == 0
    w = telling_frequencies([pole(system); zero(system)], 200);
else
    w = logspace(-3, 0, 200).' * pi / abs(system.Ts);
end
end
