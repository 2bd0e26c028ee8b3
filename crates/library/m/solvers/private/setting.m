function value = setting(options, name, value)
%SETTING  The field NAME of OPTIONS, under optimset's name or optimoptions', if it is set; otherwise VALUE.
switch name
    case 'MaxIter', newer = 'MaxIterations';
    case 'MaxFunEvals', newer = 'MaxFunctionEvaluations';
    case 'TolX', newer = 'StepTolerance';
    case 'TolFun', newer = 'FunctionTolerance';
    case 'TolCon', newer = 'ConstraintTolerance';
    case {'GradObj', 'Jacobian'}, newer = 'SpecifyObjectiveGradient';
    otherwise, newer = name;
end
if isfield(options, newer) && ~isempty(options.(newer))
    value = options.(newer);
elseif isfield(options, name) && ~isempty(options.(name))
    value = options.(name);
end
end
